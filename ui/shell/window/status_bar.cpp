#include "ui/shell/window/status_bar.h"

#include "core/base/tr.h"
#include "ui/common/icons.h"

#include <QProgressBar>
#include <QToolButton>

namespace tw {

StatusBar::StatusBar(Workspace &workspace)
    : m_jobs(workspace.jobs()),
      m_place(new ElidedLabel),
      m_hint(new ElidedLabel),
      m_zoom(new ElidedLabel),
      m_progress(new QProgressBar),
      m_cancel(new QToolButton),
      m_problems(new QToolButton)
{
    setSizeGripEnabled(false);
    setFixedHeight(fontMetrics().height() + 14);
    m_place->setObjectName("statusPlace");
    m_place->setContentsMargins(6, 0, 0, 0);
    m_hint->setObjectName("statusHint");
    m_zoom->setFixedWidth(fontMetrics().horizontalAdvance("12,800 %"));
    m_progress->setFixedWidth(140);
    m_progress->setTextVisible(false);
    m_cancel->setText(Tr::tr("Cancel"));
    m_problems->setIcon(themedIcon("warning"));
    m_problems->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_problems->setAutoRaise(true);
    addWidget(m_place, 3);
    addWidget(m_hint, 7);
    for (QWidget *widget : std::initializer_list<QWidget *>{m_progress, m_cancel, m_problems}) {
        addPermanentWidget(widget);
        widget->hide();
    }
    addPermanentWidget(m_zoom);

    m_announcementTimer.setSingleShot(true);
    connect(&m_announcementTimer, &QTimer::timeout, this, &StatusBar::showHint);
    connect(&workspace, &Workspace::announced, this, [this](const QString &text) {
        m_announcement = text;
        m_announcementTimer.start(4000);
        showHint();
    });
    // A job that ends within one tick is never shown, which avoids flicker.
    m_jobTimer.setInterval(100);
    connect(&m_jobTimer, &QTimer::timeout, this, &StatusBar::showJob);
    connect(&m_jobs, &Jobs::runningChanged, this, [this] {
        if (shownJob() != nullptr && !m_jobTimer.isActive())
            m_jobTimer.start();
    });
    connect(m_cancel, &QToolButton::clicked, this, [this] {
        if (const Jobs::Running *job = shownJob())
            job->progress->cancel();
    });
    connect(m_problems, &QToolButton::clicked, this, &StatusBar::problemsClicked);
}

void StatusBar::setLine(const Editor::StatusLine &line)
{
    m_place->setText(line.place);
    m_zoom->setText(line.zoom);
    m_toolHint = line.hint;
    showHint();
}

void StatusBar::setProblemCount(qsizetype count)
{
    m_problems->setText(Tr::tr("%n problem(s)", nullptr, static_cast<int>(count)));
    m_problems->setVisible(count > 0);
}

const Jobs::Running *StatusBar::shownJob() const
{
    for (const Jobs::Running &job : m_jobs.running()) {
        if (!job.title.isEmpty() && !job.progress->isCancelled())
            return &job;
    }
    return nullptr;
}

void StatusBar::showJob()
{
    const Jobs::Running *job = shownJob();
    m_progress->setVisible(job != nullptr);
    m_cancel->setVisible(job != nullptr);
    if (job == nullptr) {
        m_jobTimer.stop();
    } else {
        m_progress->setMaximum(permille(*job->progress) < 0 ? 0 : 1000);
        m_progress->setValue(permille(*job->progress));
    }
    showHint();
}

void StatusBar::showHint()
{
    const Jobs::Running *job = m_progress->isHidden() ? nullptr : shownJob();
    const QString news = job != nullptr ? job->title : m_announcement;
    const bool hasNews = job != nullptr || m_announcementTimer.isActive();
    m_hint->setText(hasNews ? news : m_toolHint);
    if (const QPalette::ColorRole role = hasNews ? QPalette::WindowText : QPalette::PlaceholderText;
        role != m_hint->foregroundRole())
        m_hint->setForegroundRole(role);
}

} // namespace tw
