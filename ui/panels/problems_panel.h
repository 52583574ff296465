#pragma once

#include "ui/document/notice.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QVBoxLayout;

namespace tw {

struct Problem {
    Diagnostic diagnostic;
    std::vector<Offer> fixes;
    /// Goes to the cell, square, element or line. If not set, the diagnostic's file and place are shown.
    std::function<void()> reveal;
};

/// Lists problems, with a button for each fix of the current one.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(QWidget *parent = nullptr);

    /// Problems of `ownFile` are listed without its name.
    void setProblems(std::vector<Problem> problems, const QString &ownFile);
    [[nodiscard]] const std::vector<Problem> &problems() const { return m_problems; }

signals:
    void revealRequested(const tw::Diagnostic &diagnostic);

private:
    void revealCurrent();
    void showFixes();

    std::vector<Problem> m_problems;
    QListWidget *m_list;
    QLabel *m_empty;
    QVBoxLayout *m_fixes;
};

} // namespace tw
