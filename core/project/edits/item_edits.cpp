#include "core/project/edits/item_edits.h"

#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/legend/forms/legend_file.h"
#include "core/level/cells/empty_image.h"
#include "core/level/file/layered_level.h"
#include "core/level/file/level_file.h"
#include "core/project/level_loader.h"
#include "core/project/patterns.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace tw {
namespace {

using ItemKind = ProjectItem::Kind;

/// True if it changed anything.
bool renameRefsIn(Json &value, const QString &from, const QString &to)
{
    if (const std::optional<ObjectRef> ref = ObjectRef::of(value)) {
        if (ref->level == from)
            value["level"] = to.toStdString();
        return ref->level == from;
    }
    bool changed = false;
    if (value.is_structured()) {
        for (Json &part : value)
            changed = renameRefsIn(part, from, to) || changed;
    }
    return changed;
}

bool renameRefsIn(Level &level, const QString &from, const QString &to)
{
    bool changed = renameRefsIn(level.properties, from, to);
    for (LevelLayer &layer : level.layers) {
        changed = renameRefsIn(layer.properties, from, to) || changed;
        auto *placed = layer.as<ObjectLayer>();
        for (qsizetype index = 0; placed != nullptr && index < placed->objects.size(); ++index) {
            if (LevelObject object = *placed->objects[index]; renameRefsIn(object.fields, from, to)) {
                placed->objects[index] = std::make_shared<const LevelObject>(std::move(object));
                changed = true;
            }
        }
    }
    return changed;
}

/// A file that cannot be read is an error, since a reference in it would be left behind.
Status planRefRenames(ProjectEdit &edit, const ProjectItem &holder, const QString &from, const QString &to)
{
    if (isLevelFile(holder.path)) {
        Result<Level> level = readLevelFile(holder.path);
        TW_TRY(level);
        return renameRefsIn(*level, from, to) ? edit.replaceFile(holder.path, levelFileText(*level, holder.path))
                                              : Status();
    }
    if (holder.kind != ItemKind::Legend || !hasEnding(holder.path, u".json"))
        return {};
    Diagnostics warnings;
    Result<Legend> legend = readLegend(holder.path, warnings);
    TW_TRY(legend);
    bool changed = false;
    for (LegendEntry &entry : legend->entries)
        changed = (entry.object && renameRefsIn(*entry.object, from, to)) || changed;
    for (ObjectType &type : legend->types) {
        for (TypedField &field : type.fields)
            changed = (field.defaultValue && renameRefsIn(*field.defaultValue, from, to)) || changed;
    }
    return changed ? edit.replaceFile(holder.path, legendText(*legend, holder.path, warnings)) : Status();
}

bool isNamedAfter(const QString &image, const ProjectItem &item)
{
    return QFileInfo(image).fileName().startsWith(item.name + '.');
}

/// Adds a copy of the item under another name. Of a level file's images, it copies those that `takesAlong` picks.
Status planCopy(ProjectEdit &edit, const ProjectItem &item, const QString &name,
                const std::function<bool(const QString &image)> &takesAlong)
{
    const auto copy = [&edit](const QString &from, const QString &to) {
        edit.renamed[from] = to;
        return readFile(from).and_then([&](const QByteArray &bytes) { return edit.addFile(to, bytes); });
    };
    const QString path = pathUnderName(item, name);
    edit.list(item.kind, path);
    if (!isLevelFile(item.path))
        return copy(item.path, path);
    Result<Level> level = readLevelFile(item.path);
    TW_TRY(level);
    for (const LayerId id : level->cellLayers()) {
        QString &image = level->layer(id)->as<CellLayer>()->imagePath;
        if (!takesAlong(image))
            continue;
        const QString file = QFileInfo(image).fileName();
        const QString ending = isNamedAfter(image, item) ? file.sliced(item.name.size()) : '.' + file;
        QString copied = resolveBeside(image, name + ending);
        // As for back.png and cave.back.png.
        for (int number = 2; !edit.renamed.key(canonicalPath(copied)).isEmpty() &&
                             edit.renamed.key(canonicalPath(copied)) != canonicalPath(image);
             ++number)
            copied = resolveBeside(image, name + '.' + QString::number(number) + ending);
        TW_TRY(copy(canonicalPath(image), canonicalPath(copied)));
        image = copied;
    }
    renameRefsIn(*level, item.name, name);
    edit.renamed[item.path] = path;
    return edit.addFile(path, levelFileText(*level, path));
}

QString folderForNewLevels(const Project &project, const ProjectItems &items)
{
    if (const auto level = std::ranges::find(items, ItemKind::Level, &ProjectItem::kind); level != items.end())
        return QFileInfo(level->path).path();
    QString folder = QFileInfo(project.resolved(project.levels.value(0, "levels/*.png"))).path();
    while (hasWildcards(project.stored(folder)))
        folder = QFileInfo(folder).path();
    return folder;
}

} // namespace

Status checkItemName(const ProjectItems &items, ProjectItem::Kind kind, const QString &name)
{
    if (name.isEmpty() || name.startsWith('.') || name.endsWith('.') ||
        name.contains(QRegularExpression(R"([\x00-\x1f/\\:*?"<>|])")))
        return fail(
            {},
            Tr::tr("a name cannot be empty, start or end with a dot, or hold any of %1").arg(R"(/ \ : * ? " < > |)"));
    const auto isAlike = [&](const ProjectItem &item) {
        return item.kind == kind && item.name.compare(name, Qt::CaseInsensitive) == 0;
    };
    // Tiles of one name live side by side in different folders.
    if ((kind == ItemKind::Level || kind == ItemKind::Board) && std::ranges::any_of(items, isAlike))
        return fail({}, Tr::tr("the project has a \"%1\" already").arg(name));
    return {};
}

QString freeItemName(const ProjectItems &items, ProjectItem::Kind kind, const QString &wanted)
{
    QString name = wanted;
    const auto isTaken = [&](const ProjectItem &item) { return item.kind == kind && item.name == name; };
    const QString stem = QString(wanted).remove(QRegularExpression("-\\d+$"));
    for (int number = 2; std::ranges::any_of(items, isTaken); ++number)
        name = stem + '-' + QString::number(number);
    return name;
}

QString pathUnderName(const ProjectItem &item, const QString &name)
{
    const QFileInfo file(item.path);
    return joinPath(file.path(), name + file.fileName().sliced(documentStem(item.path).size()));
}

Result<ProjectEdit> planNewLevel(const Project &project, const ProjectItems &items, const QString &name, QSize size,
                                 std::optional<QPoint> corner)
{
    TW_TRY(checkItemName(items, ItemKind::Level, name));
    const QString path = canonicalPath(joinPath(folderForNewLevels(project, items), name + ".png"));
    Diagnostics warnings;
    const Result<QString> legendPath = findLevelLegend(path);
    const Result<Legend> legend = legendPath ? readLegend(*legendPath, warnings) : Legend();
    TW_TRY(legend);
    const Result<QByteArray> bytes = emptyCellImage(size, *legend).and_then([&](const CellImage &image) {
        return encodeCellImage(image, ImageFormat::Png, path);
    });
    TW_TRY(bytes);
    ProjectEdit edit{project};
    TW_TRY(edit.addFile(path, *bytes));
    edit.list(ItemKind::Level, path);
    if (corner)
        edit.project.place(name, *corner);
    return edit;
}

Result<ProjectEdit> planDuplicate(const Project &project, const ProjectItems &items, const ProjectItem &item,
                                  const QString &name)
{
    TW_TRY(checkItemName(items, item.kind, name));
    ProjectEdit edit{project};
    TW_TRY(planCopy(edit, item, name, [](const QString &) { return true; }));
    edit.renamed.clear();
    return edit;
}

Result<ProjectEdit> planRename(const Project &project, const ProjectItems &items, const ProjectItem &item,
                               const QString &name)
{
    TW_TRY(checkItemName(items, item.kind, name));
    ProjectEdit edit{project};
    // In its place, since the order of the patterns is that of the levels.
    for (QString &pattern : patternsOf(edit.project, item.kind)) {
        if (canonicalPath(project.resolved(pattern)) == item.path)
            pattern = project.stored(pathUnderName(item, name));
    }
    const QStringList owned = filesOwnedBy(item, items);
    TW_TRY(planCopy(edit, item, name, [&](const QString &image) {
        return isNamedAfter(image, item) && owned.contains(canonicalPath(image));
    }));
    for (const QString &old : edit.renamed.keys())
        TW_TRY(edit.replaceFile(old, std::nullopt));

    const bool isLevel = item.kind == ItemKind::Level;
    const ExportSubject subject =
        isLevel ? ExportSubject::Levels : (item.kind == ItemKind::Board ? ExportSubject::Boards : ExportSubject::Tiles);
    for (ProjectTarget &target : edit.project.targets) {
        if (target.of == subject || (isLevel && target.of == ExportSubject::World))
            std::ranges::replace(target.only, item.name, name);
    }
    if (!isLevel)
        return edit;
    for (WorldPosition &position : edit.project.world)
        position.name = position.name == item.name ? name : position.name;
    for (const ProjectItem &holder : items)
        TW_TRY(holder == item ? Status() : planRefRenames(edit, holder, item.name, name));
    return edit;
}

QStringList filesOwnedBy(const ProjectItem &item, const ProjectItems &items)
{
    const auto namesIn = [](const ProjectItem &level) {
        return isLevelFile(level.path) ? readLevelFileNames(level.path).value_or(LevelFileNames()) : LevelFileNames();
    };
    QStringList owned = namesIn(item).images;
    std::ranges::transform(owned, owned.begin(), canonicalPath);
    for (const ProjectItem &other : items) {
        for (const QString &file : owned.isEmpty() || other == item ? QStringList() : namesIn(other).all())
            owned.removeAll(canonicalPath(file));
    }
    owned.removeIf([](const QString &image) { return !QFileInfo::exists(image); });
    owned.prepend(item.path);
    return owned;
}

Project withoutItem(Project project, const ProjectItem &item)
{
    const auto isItsFile = [&](const QString &stored) { return canonicalPath(project.resolved(stored)) == item.path; };
    if (item.kind != ItemKind::Legend)
        patternsOf(project, item.kind).removeIf(isItsFile);
    else if (isItsFile(project.legend))
        project.legend.clear();
    if (item.kind == ItemKind::Level)
        std::erase_if(project.world, [&](const WorldPosition &position) { return position.name == item.name; });
    return project;
}

Result<ProjectEdit> planLegendChoice(const Project &project, const ProjectItem &level, const QString &legend)
{
    ProjectEdit edit{project};
    if (level.legend.isEmpty() && project.legend.isEmpty() && !isLevelFile(level.path)) {
        edit.project.legend = project.stored(legend);
        return edit;
    }
    Result<Level> stack = readLevelStack(level.path);
    TW_TRY(stack);
    stack->legendPath = legend;
    const QString path = resolveBeside(level.path, level.name + levelFileEnding.toString());
    const QByteArray text = levelFileText(*stack, path);
    TW_TRY(path == level.path ? edit.replaceFile(path, text) : edit.addFile(path, text));
    edit.list(ItemKind::Level, path);
    if (path != level.path)
        edit.renamed[level.path] = path;
    return edit;
}

} // namespace tw
