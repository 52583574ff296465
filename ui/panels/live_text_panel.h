#pragma once

#include "ui/panels/live_text_view.h"

class QLabel;
class QLineEdit;

namespace tw {

/// A LiveTextView with a find bar.
class LiveTextPanel : public QWidget {
public:
    LiveTextPanel(const TextSource &source, Syntax syntax, QWidget *parent = nullptr);

    [[nodiscard]] LiveTextView &view() const { return *m_view; }
    void startFinding();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void search(bool backwards, bool stay);

    LiveTextView *m_view;
    QWidget *m_findBar;
    QLineEdit *m_needle;
    QLabel *m_noMatch;
};

} // namespace tw
