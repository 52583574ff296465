#include "ui/play/reach.h"

#include "core/base/tr.h"
#include "ui/document/workspace.h"
#include "ui/level/document/level_document.h"

#include <utility>

namespace tw {
namespace {

Reach::Findings findingsOf(const LoadedLevel &level, Progress &progress)
{
    Reach::Findings found;
    const auto withoutVerdict = [&](Diagnostic why, bool isProblem) {
        found.whyNone = why.message();
        why.severity = Severity::Warning;
        if (isProblem && !progress.isCancelled())
            found.warnings = {why};
        return found;
    };
    Result<Course> course = readCourse(level);
    if (!course)
        return withoutVerdict(course.error(), true);
    found.course = std::make_shared<const Course>(std::move(*course));
    const SearchLimits limits{.progress = &progress};
    const PlaySettings &settings = found.course->settings;
    if (settings.movement == Movement::Platformer &&
        CourseMasks::bytesFor(*found.course, Physics(settings)) <= limits.bytes)
        found.platformer = std::make_shared<const Platformer>(*found.course);
    const Status ends = found.course->checkEnds();
    if (!found.course->start)
        return withoutVerdict(ends.error(), false);
    Result<Verdict> verdict = searchCourse(*found.course, limits);
    if (!verdict)
        return withoutVerdict(verdict.error(), true);
    found.verdict = std::move(*verdict);
    if (!ends)
        return withoutVerdict(ends.error(), false);
    found.route = trailOf(found.course, *found.verdict);
    found.warnings = verdictWarnings(*found.course, *found.verdict);
    return found;
}

} // namespace

Reach::Reach(LevelDocument &document) : m_document(document), m_job(document.workspace().jobs())
{
    connect(&document, &Document::changed, this, [this](const Change &change) {
        if (change.kind != Change::Kind::Art)
            search();
    });
    search();
}

void Reach::search()
{
    if (!m_document.legends().ofLevel().legend().play &&
        !m_document.legendOf(m_document.level().mainLayer).legend().play) {
        m_job.cancel();
        if (const Findings before = std::exchange(m_findings, {}); before.course || !before.whyNone.isEmpty())
            emit changed();
        return;
    }
    // With the stroke in progress, so that the overlay follows the brush.
    LoadedLevel level = m_document.legends().loaded(m_document.level());
    level.path = m_document.path();
    // A title shows the job with its Cancel button, which would only flicker on a level that takes no time.
    constexpr int quickCells = 128 * 128;
    const bool isQuick = qint64{level.level.size().width()} * level.level.size().height() <= quickCells;
    m_job.start(
        isQuick ? QString() : Tr::tr("Looking for a way to the goal"),
        [level](Progress &progress) { return findingsOf(level, progress); },
        [this](Findings found) {
            m_findings = std::move(found);
            emit changed();
        });
}

} // namespace tw
