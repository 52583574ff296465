#include "ui/project/project_offers.h"

#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/project/edits/item_edits.h"
#include "core/project/patterns.h"
#include "core/tile/data_folder.h"
#include "ui/common/settings.h"
#include "ui/document/workspace.h"
#include "ui/project/document/project_document.h"
#include "ui/project/document/project_index.h"
#include "ui/project/item_commands.h"
#include "ui/shell/export/export_choice.h"

#include <QApplication>
#include <QDir>

#include <algorithm>

namespace tw {
namespace {

constexpr const char *declinedSetting = "keptOutOfProject";

/// What the settings say of a file and the project does not.
struct Remembered {
    QString legend;
    std::optional<ProjectTarget> target;
    QStringList words;
};

std::optional<ProjectItem::Kind> itemKindOf(const Document &document)
{
    const qsizetype index = QStringList{"level", "board", "tile"}.indexOf(document.kind());
    return index < 0 ? std::nullopt : std::optional(static_cast<ProjectItem::Kind>(index));
}

/// Whether a build writes this file, or for a folder target may do so.
bool isMadeBy(const Project &project, const ProjectTarget &target, const ProjectItem &item, const QString &file)
{
    const auto fits = [&item](const QString &pattern) { return fitsPattern(item.name, pattern); };
    const QString to = canonicalPath(project.resolved(target.to));
    return (target.only.isEmpty() || std::ranges::any_of(target.only, fits)) &&
           (target.isToFolder() ? isInsideFolder(file, to) && documentStem(file) == item.name
                                : canonicalPath(file) == to);
}

Remembered rememberedOf(const Project &project, const ProjectItem &item, const Document &document)
{
    Remembered found;
    const QString legend = fileSetting(item.path, "legend").toString();
    if (QFileInfo(legend).isFile() && canonicalPath(legend) != canonicalPath(item.legend)) {
        found.legend = legend;
        found.words << Tr::tr("the legend %1").arg(QFileInfo(legend).fileName());
    }
    const ExportChoice last = rememberedExport(item.path, document.exportFormats());
    ProjectTarget target{last.format->subject, last.format->id, project.stored(last.target), {item.name}, last.keys};
    const auto makesIt = [&](const ProjectTarget &each) { return isMadeBy(project, each, item, last.target); };
    const auto saysData = [&](const ProjectTarget &each) { return each.of == target.of && each.keys.contains("data"); };
    const bool addsTarget = !last.target.isEmpty() && std::ranges::none_of(project.targets, makesIt);
    if (addsTarget)
        found.words << Tr::tr("the export to %1").arg(QDir::toNativeSeparators(target.to));
    else
        target.to = "export/";
    const QString data = fileSetting(item.path, "dataFolder").toString();
    const bool addsData = !data.isEmpty() && (addsTarget || std::ranges::none_of(project.targets, saysData));
    if (addsData) {
        target.keys["data"] = project.stored(data).toStdString();
        found.words << Tr::tr("the User Data Folder %1").arg(QFileInfo(data).fileName());
    }
    if (addsTarget || addsData)
        found.target = target;
    return found;
}

void moveRemembered(ProjectDocument &project, const ProjectItem &item, const Remembered &remembered)
{
    if (!settleProjectWork(QApplication::activeWindow(), project, Tr::tr("This changes the saved files.")))
        return;
    Result<ProjectEdit> edit = remembered.legend.isEmpty()
                                   ? ProjectEdit{project.project()}
                                   : planLegendChoice(project.project(), item, remembered.legend);
    if (edit && remembered.target)
        edit->project.targets.push_back(*remembered.target);
    if (!commitOrExplain(project, Tr::tr("Move Settings into the Project"), edit))
        return;
    setFileSetting(item.path, "legend", {});
    project.workspace().announce(Tr::tr("Saved %1").arg(project.title()));
}

} // namespace

void offerToMoveIntoProject(ProjectDocument &project, Document &document)
{
    const std::optional<ProjectItem::Kind> kind = itemKindOf(document);
    const QString path = document.path();
    document.notices().close("project");
    if (!kind || !project.index().isListed() || !project.holds(path) || fileSetting(path, declinedSetting).toBool())
        return;
    const auto withProject = [held = QPointer(&project)](const std::function<void(ProjectDocument &)> &run) {
        return [held, run] {
            if (held)
                run(*held);
        };
    };
    const Offer decline{Tr::tr("Do Not Ask Again"), [path] { setFileSetting(path, declinedSetting, true); }};
    if (const ProjectItem *item = project.index().item(path)) {
        const Remembered remembered = rememberedOf(project.project(), *item, document);
        if (remembered.words.isEmpty())
            return;
        const auto move = [item = *item, remembered](ProjectDocument &held) { moveRemembered(held, item, remembered); };
        document.notices().show({"project",
                                 Notice::Tone::Information,
                                 Tr::tr("Only your settings know of %1, so a build does not.")
                                     .arg(QLocale().createSeparatedList(remembered.words)),
                                 {{Tr::tr("Move into the Project"), withProject(move)}, decline}});
        return;
    }
    ProjectEdit tried{project.project()};
    tried.list(*kind, path);
    if (tried.project == project.project())
        return;
    const auto add = [kind, path](ProjectDocument &held) {
        ProjectEdit edit{held.project()};
        edit.list(*kind, path);
        commitOrExplain(held, Tr::tr("Add %1").arg(QFileInfo(path).fileName()), edit);
    };
    document.notices().show({"project",
                             Notice::Tone::Information,
                             Tr::tr("The project %1 does not list this file.").arg(project.name()),
                             {{Tr::tr("Add to the Project"), withProject(add)}, decline}});
}

} // namespace tw
