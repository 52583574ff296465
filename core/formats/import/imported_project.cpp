#include "core/formats/import/imported_project.h"

#include "core/base/files/paths.h"
#include "core/base/json/json_writer.h"
#include "core/base/suggestion.h"
#include "core/base/text_file.h"
#include "core/base/tr.h"
#include "core/image/image_reader.h"
#include "core/image/image_writer.h"
#include "core/image/layered/layer_names.h"
#include "core/legend/forms/legend_json.h"
#include "core/level/file/level_file.h"

#include <QDir>
#include <QFileInfo>
#include <QTemporaryDir>

#include <algorithm>
#include <filesystem>

namespace tw {
namespace {

Status checkNamedFile(const QString &path, const QString &owner, int line)
{
    const QFileInfo info(path);
    if (info.isFile() || owner.isEmpty())
        return {};
    const QString similar = didYouMean(info.fileName(), info.dir().entryList(QDir::Files));
    return fail(owner, line, Tr::tr("the file %1 was not found").arg(QDir::toNativeSeparators(path)),
                similar.isEmpty() ? Tr::tr("put it there, and import again") : similar);
}

} // namespace

ImportedProject::ImportedProject(QString source, const QString &folder, Progress &progress)
    : m_source(std::move(source)),
      m_folder(QDir::cleanPath(folder)),
      m_progress(progress),
      m_inputs{canonicalPath(m_source)}
{
    m_summary.projectPath = freePath("tilewright", ".json");
    freePath("art", {});
}

Result<QByteArray> ImportedProject::readInput(const QString &path, const QString &owner, int line)
{
    TW_TRY(m_progress.check());
    TW_TRY(checkNamedFile(path, owner, line));
    m_inputs.insert(canonicalPath(path));
    return readTextBytes(path, limits::mapBytes);
}

Result<ImportedArt> ImportedProject::copyArt(const QString &path, const QString &owner, int line)
{
    const QString original = canonicalPath(path);
    if (const auto known = m_copies.constFind(original); known != m_copies.constEnd())
        return *known;
    TW_TRY(checkNamedFile(path, owner, line));
    const auto reader = openImage(path);
    TW_TRY(reader);
    const QSize size = (*reader)->info().size;
    for (int y = 0; y < size.height(); ++y) {
        TW_TRY(m_progress.check());
        TW_TRY((*reader)->nextRow());
    }
    const QFileInfo info(path);
    const bool keepsEnding = hasPictureExtension(path);
    const QString copy = freeArtPath(keepsEnding ? info.completeBaseName() : info.fileName(),
                                     keepsEnding ? '.' + info.suffix() : QString(".image"));
    m_inputs.insert(original);
    m_files.push_back({copy, {}, original});
    ++m_summary.pictures;
    return *m_copies.insert(original, {copy, storedName(copy), size});
}

ImportedArt ImportedProject::addArt(const QString &stem, const QImage &picture)
{
    const QString path = freeArtPath(stem, ".png");
    addFile(path, encodePng(picture));
    ++m_summary.pictures;
    return {path, storedName(path), picture.size()};
}

QString ImportedProject::freePath(const QString &stem, const QString &ending)
{
    return freeArtPath(stem, ending, m_folder);
}

QString ImportedProject::freeArtPath(const QString &stem, const QString &ending, const QString &inFolder)
{
    const QString folder = inFolder.isEmpty() ? joinPath(m_folder, "art") : inFolder;
    return joinPath(folder, m_names[folder].take(stem, ending) + ending);
}

QString ImportedProject::storedName(const QString &path) const
{
    return QDir(QFileInfo(m_folder).absoluteFilePath()).relativeFilePath(QFileInfo(path).absoluteFilePath());
}

void ImportedProject::addFile(const QString &path, QByteArray bytes)
{
    m_files.push_back({path, std::move(bytes), {}});
}

QString ImportedProject::addLegend(const QString &stem, const Legend &legend)
{
    const QByteArray text = legendJsonText(legend);
    QString &path = m_legends[text];
    if (path.isEmpty()) {
        path = m_firstLegend.isEmpty() ? freePath("legend", ".json") : freePath(stem, ".legend.json");
        if (m_firstLegend.isEmpty())
            m_firstLegend = path;
        addFile(path, text);
    }
    return path;
}

QString ImportedProject::freeLevelName(const QString &wanted)
{
    return m_names[m_folder].take(wanted, levelFileEnding.toString());
}

Status ImportedProject::addLevel(const QString &name, Level level, std::optional<QPoint> place)
{
    qint64 objects = 0;
    level.forEachPlaced([&objects](const LevelLayer &, const ObjectPtr &) { ++objects; });
    if (std::ssize(level.layers) > mostLayers)
        return fail(
            m_source,
            Tr::tr("the level \"%1\" has more layers than the limit of %2").arg(name, QString::number(mostLayers)));
    if (objects > mostPlacedObjects)
        return fail(m_source, Tr::tr("the level \"%1\" has more objects than the limit of %2")
                                  .arg(name, QString::number(mostPlacedObjects)));
    QStringList names;
    for (const LevelLayer &layer : level.layers)
        names << layer.name;
    names = distinctLayerNames(names);
    for (LevelLayer &layer : level.layers) {
        layer.name = names.takeFirst();
        CellLayer *cells = layer.as<CellLayer>();
        if (!cells)
            continue;
        TW_TRY(m_progress.check());
        cells->imagePath = freePath(layer.id == level.mainLayer ? name : name + '.' + layer.name, ".png");
        cells->part.clear();
        Result<QByteArray> bytes = encodeCellImage(cells->image, ImageFormat::Png, cells->imagePath);
        TW_TRY(bytes);
        addFile(cells->imagePath, std::move(*bytes));
    }
    const QString path = joinPath(m_folder, name + levelFileEnding.toString());
    addFile(path, levelFileText(level, path));
    if (place)
        appendMember(m_world, name.toStdString(), Json::array({place->x(), place->y()}));
    m_summary.levelPaths << path;
    m_summary.layers += static_cast<int>(level.layers.size());
    m_summary.objects += objects;
    return {};
}

void ImportedProject::lose(const QString &cause, const QString &file, int line, const QString &where)
{
    const auto known = std::ranges::find(m_losses, cause, [](const Loss &loss) { return loss.first.cause; });
    if (known == m_losses.end())
        m_losses.push_back({warning(file, line, cause), where, 1});
    else
        ++known->count;
}

Diagnostics ImportedProject::diagnostics() const
{
    Diagnostics all;
    for (const auto &[first, where, count] : m_losses) {
        QString place = where;
        if (count > 1)
            place = where.isEmpty() ? Tr::tr("%n times", nullptr, static_cast<int>(count))
                                    : Tr::tr("%1, and %n more", nullptr, static_cast<int>(count - 1)).arg(where);
        all.push_back(first);
        if (!place.isEmpty())
            all.back().cause += " (" + place + ')';
    }
    if (!m_renamedFields.isEmpty())
        all.push_back(note(m_source, Tr::tr("an object has keys of these names itself, so the fields end in _: %1")
                                         .arg(m_renamedFields.join(", "))));
    append(all, m_told);
    return all;
}

QByteArray ImportedProject::projectText() const
{
    // Named one by one, levels keep the order that they had; the pattern takes those that are added later.
    Json levels = Json::array();
    if (m_summary.levelPaths.size() > 1) {
        for (const QString &path : m_summary.levelPaths)
            levels.push_back(storedName(path).toStdString());
    }
    levels.push_back("*.level.json");
    Json project{{"version", 1}};
    if (!m_firstLegend.isEmpty())
        project["legend"] = storedName(m_firstLegend).toStdString();
    project["levels"] = std::move(levels);
    if (!m_world.empty())
        project["world"] = m_world;
    project["targets"] = Json::array({Json{{"of", "levels"}, {"format", "json"}, {"to", "export/"}}});
    return QByteArray::fromStdString(toJsonText(project, readableStyle(2))) + '\n';
}

Status ImportedProject::checkTargets()
{
    if (std::any_of(m_legends.keyBegin(), m_legends.keyEnd(),
                    [](const QByteArray &text) { return text.size() > limits::textBytes; }))
        return fail(m_source,
                    Tr::tr("its legend would be past the limit of %1 MiB for text").arg(limits::textBytes >> 20));
    std::erase_if(m_files,
                  [](const File &file) { return !file.copyOf.isEmpty() && canonicalPath(file.path) == file.copyOf; });
    for (const File &file : m_files) {
        if (m_inputs.contains(canonicalPath(file.path)))
            return fail(file.path, Tr::tr("the target is one of the inputs"), Tr::tr("choose another target"));
        if (QFileInfo(file.path).isDir())
            return fail(file.path, Tr::tr("this is a folder, not a file"));
        if (const QString folder = nearestExistingFolder(file.path); !QFileInfo(folder).isDir())
            return fail(folder, Tr::tr("this is a file, not a folder"));
    }
    return {};
}

Status ImportedProject::write()
{
    addFile(m_summary.projectPath, projectText());
    TW_TRY(checkTargets());
    const QTemporaryDir staging(joinPath(nearestExistingFolder(m_summary.projectPath), ".tilewright-import-XXXXXX"));
    if (!staging.isValid())
        return fail(m_folder, Tr::tr("cannot write the file: %1").arg(staging.errorString()));
    const auto staged = [&](const File &file) { return staging.filePath(QString::number(&file - m_files.data())); };
    m_progress.addSteps(std::ssize(m_files));
    for (const File &file : m_files) {
        TW_TRY(m_progress.check());
        const Result<QByteArray> bytes = file.copyOf.isEmpty() ? file.bytes : readFile(file.copyOf);
        TW_TRY(bytes);
        if (const Status written = writeFile(staged(file), *bytes); !written)
            return fail(file.path, written.error().cause);
        m_progress.advance();
    }
    for (const File &file : m_files) {
        const QFileInfo target(canonicalPath(file.path));
        QDir().mkpath(target.path());
        // QFile::rename() does not replace a file.
        std::error_code failure;
        std::filesystem::rename(QFileInfo(staged(file)).filesystemFilePath(), target.filesystemFilePath(), failure);
        if (failure)
            return fail(file.path,
                        Tr::tr("cannot write the file: %1").arg(QString::fromLocal8Bit(failure.message().c_str())));
    }
    return {};
}

std::string ImportedProject::addField(Json &fields, std::string name, Json value)
{
    if (isObjectKey(name) && !m_renamedFields.contains(QString::fromStdString(name)))
        m_renamedFields << QString::fromStdString(name);
    while (isObjectKey(name) || fields.contains(name))
        name += '_';
    appendMember(fields, name, std::move(value));
    return name;
}

} // namespace tw
