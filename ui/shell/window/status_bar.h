#pragma once

#include "ui/common/labels.h"
#include "ui/shell/editor.h"

#include <QStatusBar>
#include <QTimer>

class QProgressBar;
class QToolButton;

namespace tw {

/// The place under the pointer, the tool's hint, background work, the problem count and the zoom.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(Workspace &workspace);

    void setLine(const Editor::StatusLine &line);
    void setProblemCount(qsizetype count);

signals:
    void problemsClicked();

private:
    [[nodiscard]] const Jobs::Running *shownJob() const;
    void showJob();
    void showHint();

    Jobs &m_jobs;
    ElidedLabel *m_place;
    ElidedLabel *m_hint;
    ElidedLabel *m_zoom;
    QProgressBar *m_progress;
    QToolButton *m_cancel;
    QToolButton *m_problems;
    QString m_toolHint;
    QString m_announcement;
    QTimer m_announcementTimer;
    QTimer m_jobTimer;
};

} // namespace tw
