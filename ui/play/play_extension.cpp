#include "ui/play/play_extension.h"

#include "core/art/verdict_drawing.h"
#include "core/base/tr.h"
#include "core/play/role_guess.h"
#include "ui/level/level_editor.h"
#include "ui/play/play_view.h"

#include <algorithm>
#include <utility>

namespace tw {
namespace {

constexpr const char *playNotice = "play";

bool hasRoles(const Legend &legend)
{
    const auto hasRole = [](const auto &each) { return each.role.kind != Role::None; };
    return std::ranges::any_of(legend.entries, hasRole) || std::ranges::any_of(legend.types, hasRole);
}

} // namespace

PlayExtension::PlayExtension(LevelEditor &editor)
    : m_editor(editor), m_reach(editor.level()), m_overlay(m_reach, editor.level(), editor.canvas())
{
    addCommands();
    connect(&m_reach, &Reach::changed, &editor, &Editor::problemsChanged);
}

PlayExtension::~PlayExtension()
{
    delete m_view;
}

void PlayExtension::addCommands()
{
    constexpr int playSection = 90;
    ActionSet &commands = m_editor.commands();
    commands.add({"level.play", Tr::tr("&Play"), "play", {{"F5"}}, Menu::Kind, playSection, {}, true},
                 [this] { play(Try::FromStart); });
    commands.add({"level.playHere", Tr::tr("Play from the Pointer"), {}, {{"Shift+F5"}}, Menu::Kind, playSection},
                 [this] { play(Try::FromPointer); });
    commands.add({"level.watchSolution", Tr::tr("&Watch Solution"), {}, {{"Ctrl+F5"}}, Menu::Kind, playSection},
                 [this] { play(Try::Solution); });
    commands.add({"level.guessRoles", Tr::tr("Guess Roles from Names"), {}, {}, Menu::Kind, playSection},
                 [this] { guessRoles(); });
    commands.addSwitch(
        {"level.reach", Tr::tr("&Reach"), "route", {{"F6"}}, Menu::View, 20, {}, true},
        [this] { return m_overlay.isShown() && m_editor.level().legends().ofLevel().legend().play.has_value(); },
        [this](bool shown) {
            m_overlay.setShown(shown);
            if (shown)
                offerRoles();
        });
}

void PlayExtension::tell(const QString &text)
{
    m_editor.level().notices().show({playNotice, Notice::Tone::Information, text});
}

bool PlayExtension::offerRoles()
{
    if (playSettingsOf(m_editor.level().loaded()))
        return false;
    m_editor.level().notices().show({playNotice,
                                     Notice::Tone::Information,
                                     Tr::tr("To be played, entries need roles such as solid, start and goal."),
                                     {{Tr::tr("Guess from Names"), [self = QPointer(this)] {
                                           if (self)
                                               self->guessRoles();
                                       }}}});
    return true;
}

void PlayExtension::guessRoles()
{
    LevelDocument &level = m_editor.level();
    const std::shared_ptr<LegendDocument> legend = level.legends().ofLevel().document();
    const Legend guessed = withGuessedRoles(legend->legend());
    const bool changes = guessed != legend->legend();
    if (changes)
        legend->edit(level, Tr::tr("Guess Roles"), guessed);
    tell(changes && hasRoles(guessed)
             ? Tr::tr("Roles were guessed. Check each entry's role, and the movement in the legend's settings.")
             : Tr::tr("No name suggests a new role. Choose an entry, and set its role in its properties."));
}

void PlayExtension::play(Try kind)
{
    const std::optional<QPointF> pointer = m_editor.canvas().pointerPosition();
    leave();
    if (offerRoles())
        return;
    LevelDocument &level = m_editor.level();
    const LoadedLevel loaded = level.loaded();
    const Result<PlayView::Setup> setup = m_editor.workspace().jobs().wait(
        Tr::tr("Getting ready to play"), [&](Progress &progress) -> Result<PlayView::Setup> {
            Result<Course> course = readCourse(loaded);
            TW_TRY(course);
            const SearchLimits limits{.progress = &progress};
            TW_TRY(limits.check(0, CourseMasks::bytesFor(*course, Physics(course->settings)), loaded.path));
            if (kind == Try::Solution || (kind == Try::FromStart && !course->start))
                TW_TRY(course->checkEnds());
            PlayView::Setup made{std::make_shared<const Course>(std::move(*course))};
            if (kind == Try::Solution) {
                const Result<Verdict> verdict = searchCourse(*made.course, limits);
                TW_TRY(verdict);
                if (!verdict->completable())
                    return fail(verdictWarnings(*made.course, *verdict).at(0));
                made.replay = verdict->inputs;
            }
            return made;
        });
    if (!setup)
        return level.notices().show({playNotice, Notice::Tone::Warning, tw::describe(setup.error())});

    PlayView::Setup ready = *setup;
    ready.inArt = m_editor.art().isShown();
    ready.start =
        kind == Try::FromPointer ? (pointer ? level.grid().cellAt(*pointer) : QPoint(-1, -1)) : *ready.course->start;
    if (kind == Try::FromPointer && (!ready.course->contains(ready.start) || ready.course->at(ready.start).blocks(0)))
        return tell(Tr::tr("Point at an open cell and press %1 to start there.")
                        .arg(QKeySequence("Shift+F5").toString(QKeySequence::NativeText)));
    level.notices().close(playNotice);
    m_view = new PlayView(m_editor, m_editor.canvas(), level, std::move(ready));
    connect(m_view, &PlayView::leaveRequested, this, &PlayExtension::leave, Qt::QueuedConnection);
}

void PlayExtension::leave()
{
    if (!m_view)
        return;
    m_lastTry = m_view->trail();
    delete m_view;
    m_editor.canvas().setFocus();
    m_editor.canvas().repaintAll();
}

void PlayExtension::paintOver(QPainter &painter, const View &view)
{
    m_overlay.paint(painter, view);
    VerdictPainter{painter, m_editor.level().grid(), view.exposed, 1 / view.zoom}.drawTrail(m_lastTry,
                                                                                            QColor(110, 200, 255));
}

std::vector<Problem> PlayExtension::problems()
{
    std::vector<Problem> problems;
    for (const Diagnostic &warning : m_reach.findings().warnings)
        problems.push_back({warning});
    return problems;
}

bool PlayExtension::escape()
{
    if (!std::exchange(m_lastTry, {}).empty())
        m_editor.canvas().repaintAll();
    return false;
}

} // namespace tw
