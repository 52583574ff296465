#include "ui/project/project_session.h"

#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/project/implicit_project.h"
#include "ui/common/dialogs.h"
#include "ui/common/finder.h"
#include "ui/common/icons.h"
#include "ui/common/settings.h"
#include "ui/project/document/project_document.h"
#include "ui/project/document/project_index.h"
#include "ui/project/item_commands.h"
#include "ui/project/panels/project_panel.h"
#include "ui/project/panels/replace_dialog.h"
#include "ui/project/panels/targets_dialog.h"
#include "ui/project/project_offers.h"
#include "ui/project/world/world_editor.h"
#include "ui/shell/window/main_window.h"
#include "ui/shell/window/typing_keys.h"

#include <QDesktopServices>
#include <QDir>
#include <QScopedValueRollback>
#include <QUrl>

#include <algorithm>
#include <map>

namespace tw {
namespace {

constexpr const char *lastProjectSetting = "lastProject";

QString foundInFolderText(const ProjectItems &items)
{
    const auto count = [&items](ProjectItem::Kind kind) {
        return static_cast<int>(std::ranges::count(items, kind, &ProjectItem::kind));
    };
    return Tr::tr("It has %1. A project is one small file, %2, that lists them and says what is made from them.")
        .arg(QLocale().createSeparatedList({Tr::tr("%n level(s)", nullptr, count(ProjectItem::Kind::Level)),
                                            Tr::tr("%n board(s)", nullptr, count(ProjectItem::Kind::Board)),
                                            Tr::tr("%n tile(s)", nullptr, count(ProjectItem::Kind::Tile))}),
             projectFileName);
}

} // namespace

ProjectSession::ProjectSession(MainWindow &window) : m_window(window), m_panel(new ProjectPanel)
{
    window.docks().setWindowPanel(Tr::tr("Project"), m_panel);
    addCommands();
    Tabs &tabs = window.tabs();
    connect(&tabs, &Tabs::currentChanged, this, &ProjectSession::followActiveTab);
    connect(&tabs, &Tabs::editorAdded, this, &ProjectSession::followEditor);
    connect(&tabs, &Tabs::allClosing, this, [this] { m_isClosing = true; });
    connect(&tabs, &Tabs::editorClosing, this, [](const Editor *editor) {
        // It outlives its tab.
        if (auto *project = qobject_cast<ProjectDocument *>(editor->document().get()))
            project->discardEdits();
    });
    connect(m_panel, &ProjectPanel::openRequested, this, &ProjectSession::openItem);
    connect(m_panel, &ProjectPanel::chosen, this, [this](const QString &path) {
        if (auto *world = qobject_cast<WorldEditor *>(m_window.tabs().current()))
            world->selectLevel(path);
    });
}

ProjectSession::~ProjectSession()
{
    m_panel->setIndex(nullptr, {});
}

void ProjectSession::addCommands()
{
    ActionSet &commands = m_window.commands();
    const auto isOpen = [this] { return m_project != nullptr; };
    commands.add({"project.open", Tr::tr("Open &Folder…"), "project", {{"Ctrl+Shift+O"}}, Menu::File, 20}, [this] {
        if (const QString folder = askFolder(&m_window, Tr::tr("Open Folder")); !folder.isEmpty())
            open(folder);
    });
    QList<QAction *> buttons;
    buttons << commands.add(
        {"project.world", Tr::tr("&World View"), "world", {{"Ctrl+Shift+W"}}, Menu::Project, 20},
        [this] { m_window.workspace().show(m_project); }, isOpen);
    commands.add(
        {"project.panel", Tr::tr("Project &Panel"), {}, {}, Menu::Project, 20},
        [this] { m_window.docks().raiseWindowPanel(); }, isOpen);
    commands.add(
        {"project.goTo", Tr::tr("&Open by Name…"), "search", {{"Ctrl+P"}}, Menu::Project, 20}, [this] { openByName(); },
        isOpen);
    commands.add(
        {"project.replace", Tr::tr("&Find and Replace…"), {}, {{"Ctrl+Shift+F"}}, Menu::Project, 40},
        [this] { findAndReplace(&m_window, std::shared_ptr(m_project)); }, isOpen);
    commands.add(
        {"project.close", Tr::tr("&Close Project"), {}, {}, Menu::Project, 90}, [this] { closeProject(); }, isOpen);
    addBuildCommands(buttons);

    QList<QAction *> makers;
    makers << commands.add(
        {"project.newLevel", Tr::tr("New &Level in the Project…"), "level", {}, Menu::Project, 30},
        [this] {
            constexpr QSize usualSize(40, 24);
            openItem(addNewLevel(&m_window, *std::shared_ptr(m_project), usualSize, std::nullopt));
        },
        isOpen);
    for (const ActionSet::Entry &entry : commands.entries()) {
        const bool makesOtherKind = entry.spec.menu == Menu::File && entry.spec.section == 10 &&
                                    !entry.spec.keys.contains(QKeySequence(QKeySequence::New));
        if (makesOtherKind)
            makers << entry.action;
    }
    m_panel->setActions(buttons, makers, addItemCommands());
}

void ProjectSession::addBuildCommands(QList<QAction *> &buttons)
{
    ActionSet &commands = m_window.commands();
    const auto isOpen = [this] { return m_project != nullptr; };
    buttons << commands.add(
        {"project.build", Tr::tr("&Build"), "build", {{"Ctrl+B"}}, Menu::Project, 10}, [this] { build(false); },
        isOpen);
    commands.add(
        {"project.rebuild", Tr::tr("Build &Everything Again"), {}, {}, Menu::Project, 10}, [this] { build(true); },
        isOpen);
    commands.addSwitch(
        {"project.buildOnSave", Tr::tr("Build on &Save"), {}, {}, Menu::Project, 10},
        [this] { return m_builder && m_builder->buildsOnSave(); }, [this](bool on) { m_builder->setBuildsOnSave(on); },
        isOpen);
    commands.add(
        {"project.targets", Tr::tr("&Targets…"), "settings", {}, Menu::Project, 10},
        [this] { editTargets(&m_window, *std::shared_ptr(m_project)); }, isOpen);
}

QList<QAction *> ProjectSession::addItemCommands()
{
    const auto add = [this](const ActionSpec &spec,
                            const std::function<void(ProjectDocument &, const ProjectItem &)> &run,
                            bool takesLegends = true) {
        // Copies, since the list and the project may change while a dialog is open.
        return m_window.commands().add(
            spec, [this, run] { run(*std::shared_ptr(m_project), *m_panel->current()); },
            [this, takesLegends] {
                const std::optional<ProjectItem> item = m_panel->current();
                return item && (takesLegends || item->kind != ProjectItem::Kind::Legend);
            });
    };
    const auto choose = [this](const QString &path) {
        if (!path.isEmpty())
            m_panel->setCurrent(path);
    };
    return {add(
                {"project.duplicate", Tr::tr("&Duplicate…"), "duplicate", {}, Menu::Project, 30},
                [this, choose](ProjectDocument &project, const ProjectItem &item) {
                    choose(duplicateItem(&m_window, project, item));
                },
                false),
            add(
                {"project.rename", Tr::tr("&Rename…"), {}, {}, Menu::Project, 30},
                [this, choose](ProjectDocument &project, const ProjectItem &item) {
                    choose(renameItem(&m_window, project, item));
                },
                false),
            add({"project.trash", Tr::tr("&Move to Trash…"), "delete", {}, Menu::Project, 30},
                [this](ProjectDocument &project, const ProjectItem &item) { trashItem(&m_window, project, item); }),
            add({"project.reveal", Tr::tr("S&how Its Folder"), "open", {}, Menu::Project, 30},
                [](ProjectDocument &, const ProjectItem &item) {
                    QDesktopServices::openUrl(QUrl::fromLocalFile(QFileInfo(item.path).path()));
                })};
}

bool ProjectSession::open(const QString &path)
{
    if (!QFileInfo(path).isDir() && !isProjectFile(path))
        return false;
    if (const QString file = isProjectFile(path) ? path : projectFileFor(canonicalPath(path)); !file.isEmpty())
        openProject(file);
    return true;
}

QString ProjectSession::projectFileFor(const QString &folder)
{
    if (QString found = findProjectFile(folder); !found.isEmpty())
        return found;
    Workspace &workspace = m_window.workspace();
    const QString name = QDir(folder).dirName();
    Project project;
    const ProjectItems items = workspace.jobs().wait(Tr::tr("Looking through %1").arg(name), [&] {
        project = implicitProject(folder);
        return listProjectItems(project).items;
    });
    if (ask(&m_window, Tr::tr("Make a project of %1?").arg(name), foundInFolderText(items),
            {Tr::tr("Make a Project")}) != 0)
        return {};
    if (const Status written = writeFile(project.path, projectFileText(project)); !written) {
        workspace.notices().show(Notice::of("project", written.error()));
        return {};
    }
    return project.path;
}

void ProjectSession::openProject(const QString &file)
{
    Workspace &workspace = m_window.workspace();
    const Result<std::shared_ptr<ProjectDocument>> project = ProjectDocument::open(workspace, file);
    if (!project) {
        // This explains, and offers to mend the text.
        workspace.showFile(file);
        return;
    }
    const bool isOpenAlready = *project == m_project;
    setProject(*project);
    if (!isOpenAlready && restoreTabs())
        return;
    // Without levels there is no world to show.
    const Project content = (*project)->project();
    const ProjectItems items = content.world.empty() && !(content.boards + content.tiles).isEmpty()
                                   ? workspace.jobs().wait(Tr::tr("Looking through %1").arg((*project)->name()),
                                                           [&content] { return listProjectItems(content).items; })
                                   : ProjectItems();
    if (items.empty() || items.front().kind == ProjectItem::Kind::Level ||
        items.front().kind == ProjectItem::Kind::Legend)
        workspace.show(*project);
    else
        workspace.showFile(items.front().path);
    m_window.docks().raiseWindowPanel();
}

bool ProjectSession::restoreTabs()
{
    const std::shared_ptr<ProjectDocument> project = m_project;
    QStringList files = fileSetting(project->path(), "tabs").toStringList();
    files << fileSetting(project->path(), "activeTab").toString();
    files.removeIf([](const QString &file) { return !QFileInfo(file).isFile(); });
    for (const QString &file : std::as_const(files))
        m_window.workspace().showFile(file);
    return !files.isEmpty();
}

void ProjectSession::rememberTabs() const
{
    if (!m_project)
        return;
    QStringList files;
    for (const Editor *editor : m_window.tabs().editors()) {
        if (m_project->holds(editor->document()->path()))
            files << editor->document()->path();
    }
    const std::shared_ptr<Document> active = m_window.workspace().activeDocument();
    setFileSetting(m_project->path(), "tabs", files);
    setFileSetting(m_project->path(), "activeTab",
                   active && files.contains(active->path()) ? active->path() : QVariant());
}

void ProjectSession::rememberSession()
{
    rememberTabs();
    setSetting(lastProjectSetting, m_project ? m_project->path() : QVariant());
}

void ProjectSession::resumeSession()
{
    if (const QString file = setting(lastProjectSetting).toString(); QFileInfo(file).isFile())
        openProject(file);
}

void ProjectSession::closeProject()
{
    rememberTabs();
    {
        const QScopedValueRollback closing(m_isClosing, true);
        for (Editor *editor : QList(m_window.tabs().editors())) {
            if (m_project->holds(editor->document()->path()) && !m_window.tabs().closeEditor(editor))
                return;
        }
        setProject(nullptr);
    }
    followActiveTab();
}

void ProjectSession::setProject(const std::shared_ptr<ProjectDocument> &project)
{
    if (project == m_project)
        return;
    if (m_project && !m_isClosing)
        rememberTabs();
    if (m_project)
        m_project->index().disconnect(this);
    m_builder = project ? std::make_unique<ProjectBuilder>(*project) : nullptr;
    m_panel->setIndex(project ? &project->index() : nullptr, project ? QFileInfo(project->path()).path() : QString());
    m_project = project;
    m_window.docks().offerWindowPanel(project != nullptr);
    if (!project)
        return;
    addRecentFile(project->path());
    connect(&project->index(), &ProjectIndex::itemsChanged, this, &ProjectSession::refreshOffers);
    refreshOffers();
}

void ProjectSession::followActiveTab()
{
    const std::shared_ptr<Document> active = m_window.workspace().activeDocument();
    if (!active || active->isUntitled() || m_isClosing)
        return;
    if (const QString file = findProjectFile(QFileInfo(active->path()).path()); !file.isEmpty()) {
        if (const Result<std::shared_ptr<ProjectDocument>> project =
                ProjectDocument::open(m_window.workspace(), file)) {
            active->notices().close("project file");
            setProject(*project);
        } else {
            active->notices().show(Notice::of("project file", project.error()));
        }
    }
    if (active != m_project)
        m_panel->setCurrent(active->path());
}

void ProjectSession::followEditor(Editor *editor)
{
    m_isClosing = false;
    if (const auto *world = qobject_cast<WorldEditor *>(editor))
        connect(world, &WorldEditor::levelSelected, m_panel, &ProjectPanel::setCurrent);
    Document &document = *editor->document();
    if (m_project)
        offerToMoveIntoProject(*m_project, document);
    connect(&document, &Document::stateChanged, editor, [this, &document, known = document.path()]() mutable {
        if (std::exchange(known, document.path()) == document.path())
            return;
        followActiveTab();
        if (m_project)
            offerToMoveIntoProject(*m_project, document);
    });
}

void ProjectSession::refreshOffers() const
{
    for (const Editor *editor : m_window.tabs().editors())
        offerToMoveIntoProject(*m_project, *editor->document());
}

void ProjectSession::openByName()
{
    const ProjectItems items = m_project->index().items();
    std::vector<FinderChoice> choices;
    std::map<ProjectItem::Kind, QIcon> icons;
    for (const ProjectItem &item : items) {
        const QString stored = QDir::toNativeSeparators(m_project->project().stored(item.path));
        const QIcon &icon = icons.try_emplace(item.kind, themedIcon(iconNameOf(item.kind))).first->second;
        choices.push_back({item.name, stored, icon, {item.name}, stored});
    }
    const FinderWords words{Tr::tr("Open by Name"), Tr::tr("Type part of a name"), Tr::tr("Files of the project"),
                            Tr::tr("Nothing has such a name.")};
    if (const int chosen = pickByName(&m_window, words, std::move(choices)); chosen >= 0)
        openItem(items[chosen].path);
}

void ProjectSession::openItem(const QString &path)
{
    const ProjectItem *item = m_project ? m_project->index().item(path) : nullptr;
    if (item != nullptr && item->kind == ProjectItem::Kind::Legend && !m_window.workspace().find(path)) {
        // A legend is edited beside something that uses it.
        for (const ProjectItem &user : m_project->index().items()) {
            const ItemSummary *summary = m_project->index().summaries().of(user.path);
            const auto isIt = [&path](const QString &file) { return canonicalPath(file) == path; };
            if (user.kind != item->kind && summary && std::ranges::any_of(summary->outcome.dependencies, isIt))
                return openItem(QString(user.path));
        }
    }
    if (!path.isEmpty())
        m_window.workspace().showFile(path);
}

void ProjectSession::build(bool force)
{
    commitFocusedField();
    const std::shared_ptr<ProjectDocument> project = m_project;
    if (project->project().targets.empty())
        editTargets(&m_window, *project);
    if (!project->project().targets.empty() &&
        settleProjectWork(&m_window, *project, Tr::tr("A build reads the saved files."),
                          Tr::tr("Go On Without Saving")) &&
        project == m_project)
        m_builder->build(force);
}

} // namespace tw
