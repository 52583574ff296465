#include "ui/shell/window/problems_feed.h"

#include "core/base/tr.h"

#include <algorithm>

namespace tw {

ProblemsFeed::ProblemsFeed(Workspace &workspace, Docks &docks, StatusBar &statusBar)
    : m_workspace(workspace), m_docks(docks), m_statusBar(statusBar)
{
    m_pending.setSingleShot(true);
    m_pending.setInterval(120);
    connect(&m_pending, &QTimer::timeout, this, &ProblemsFeed::update);
    connect(&workspace, &Workspace::reported, this, &ProblemsFeed::showReport);
    connect(&workspace.notices(), &NoticeList::changed, this, &ProblemsFeed::refresh);
    connect(&statusBar, &StatusBar::problemsClicked, &docks, &Docks::raiseProblems);
    connect(&workspace, &Workspace::documentAdded, this,
            [this](Document *document) { connect(document, &Document::changed, this, &ProblemsFeed::refresh); });
}

void ProblemsFeed::follow(Editor *editor)
{
    if (m_editor)
        m_editor->disconnect(this);
    m_editor = editor;
    if (editor != nullptr)
        connect(editor, &Editor::problemsChanged, this, &ProblemsFeed::refresh);
    // A report with problems stays, since going through them changes tabs.
    if (m_report.empty())
        m_workspace.notices().close("report");
    // At once, since the listed fixes refer to the previous editor.
    update();
}

void ProblemsFeed::refresh()
{
    if (!m_pending.isActive())
        m_pending.start();
}

void ProblemsFeed::update()
{
    if (std::ranges::count(m_workspace.notices().all(), "report", &Notice::id) == 0)
        m_report.clear();
    std::vector<Problem> problems = m_editor ? m_editor->problems() : std::vector<Problem>();
    const auto own = std::ssize(problems);
    for (const Diagnostic &diagnostic : m_report) {
        if (std::ranges::count(problems.begin(), problems.begin() + own, diagnostic, &Problem::diagnostic) == 0)
            problems.push_back({diagnostic});
    }
    const auto isTrouble = [](const Problem &problem) { return problem.diagnostic.severity != Severity::Note; };
    std::ranges::stable_partition(problems, isTrouble);
    const auto count = std::ranges::count_if(problems, isTrouble);
    const bool firstProblem = count > 0 && std::ranges::none_of(m_docks.problems().problems(), isTrouble);
    m_docks.problems().setProblems(std::move(problems), m_editor ? m_editor->document()->path() : QString());
    m_docks.setProblemCount(count);
    m_statusBar.setProblemCount(count);
    if (firstProblem)
        m_docks.bringProblemsForward();
}

void ProblemsFeed::showReport(const QString &summary, const Diagnostics &diagnostics)
{
    m_report = diagnostics;
    Notice notice{"report", Notice::Tone::Information, summary};
    const auto notes = static_cast<int>(std::ranges::count(diagnostics, Severity::Note, &Diagnostic::severity));
    if (const int count = static_cast<int>(diagnostics.size()) - notes; count > 0) {
        notice.tone = hasErrors(diagnostics) ? Notice::Tone::Error : Notice::Tone::Warning;
        notice.text = Tr::tr("%1 (%n problem(s), listed under Problems)", nullptr, count).arg(summary);
        m_docks.raiseProblems();
    } else if (notes > 0) {
        notice.text = Tr::tr("%1 (%n note(s), listed under Problems)", nullptr, notes).arg(summary);
    }
    m_workspace.notices().show(notice);
    update();
}

} // namespace tw
