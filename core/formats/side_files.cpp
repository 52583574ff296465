#include "core/formats/side_files.h"

#include "core/base/files/file_io.h"
#include "core/base/files/paths.h"
#include "core/base/json/json_writer.h"
#include "core/base/tr.h"
#include "core/formats/godot/godot_text.h"
#include "core/image/export_mark.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QRegularExpression>

#include <algorithm>

namespace tw {
namespace {

/// As a whole name between quotes, in any of the spellings of JSON and XML.
bool textNamesFile(const QByteArray &text, const QString &path)
{
    const QString name = QFileInfo(path).fileName();
    const QByteArray asJson = QByteArray::fromStdString(toJsonText(name.toStdString())).sliced(1).chopped(1);
    return std::ranges::any_of(QByteArrayList{asJson, name.toHtmlEscaped().toUtf8()}, [&](const QByteArray &spelt) {
        return text.contains('"' + spelt + '"') || text.contains('/' + spelt + '"');
    });
}

QByteArray textOfExport(const QString &path)
{
    return hasEnding(path, u".png") || !QFileInfo(path).isFile() ? QByteArray() : readFile(path).value_or(QByteArray());
}

/// Godot's files have a mark, and an atlas's index names its maker. A Tiled map has neither, but its sheets are marked.
bool isExportedText(const QString &path)
{
    static const QRegularExpression sheet(R"re("([^"]*-tiles(-\d+)?\.png)")re");
    const QByteArray text = textOfExport(path);
    if (hasEnding(path, u".tmj"))
        return hasExportMark(resolveBeside(path, sheet.match(QString::fromUtf8(text)).captured(1)));
    return text.contains(godot::exportMark) || QJsonDocument::fromJson(text)["meta"]["app"] == "Tilewright";
}

bool wouldChange(const QString &path, const ContentWriter &content)
{
    MemorySink made;
    return QFileInfo::exists(path) && content(made) && readFile(path) != made.bytes;
}

} // namespace

Status checkSideFiles(const QString &target, const QStringList &sideFiles)
{
    QStringList doubtful = sideFiles;
    doubtful.removeIf([](const QString &path) { return !QFileInfo::exists(path) || hasExportMark(path); });
    if (doubtful.isEmpty())
        return {};
    // A side file of text that is ours may name further ones, as an atlas's index names its sheet.
    QStringList ours{target};
    const auto acceptWhere = [&](const auto &isOurs) {
        for (const QString &path : std::exchange(doubtful, {}))
            (isOurs(path) ? ours : doubtful) << path;
    };
    acceptWhere(isExportedText);
    // A file that one of ours names is ours too, so the list grows meanwhile.
    for (qsizetype next = 0; next < ours.size();)
        acceptWhere([text = textOfExport(ours[next++])](const QString &path) { return textNamesFile(text, path); });
    if (doubtful.isEmpty())
        return {};
    return fail(doubtful.first(),
                Tr::tr("the export to %1 would replace this file, which Tilewright did not write")
                    .arg(QFileInfo(target).fileName()),
                Tr::tr("choose another target, or move the file away"));
}

Diagnostics notesOnSharedSheets(const QString &target, const ExportFiles &files)
{
    Diagnostics notes;
    const QString stem = joinPath(QFileInfo(target).path(), documentStem(target));
    for (const QString &ending : QStringList{".tmj", ".tmx", ".lua", ".tscn"}) {
        if (files.companions.empty() || hasEnding(target, ending) || !QFileInfo::exists(stem + ending))
            continue;
        const QByteArray text = textOfExport(stem + (ending == u".tscn" ? QString("-tiles.tres") : ending));
        const auto isSpoilt = [&](const auto &file) {
            return textNamesFile(text, file.first) && wouldChange(file.first, file.second);
        };
        if (std::ranges::any_of(files.companions, isSpoilt))
            notes.push_back(note(
                stem + ending,
                Tr::tr("the export to %1 changes a tileset that this map uses too").arg(QFileInfo(target).fileName()),
                Tr::tr("export it again, under another name if it is for another engine")));
    }
    return notes;
}

bool isExportedPicture(const QString &path)
{
    if (!hasEnding(path, u".png"))
        return false;
    if (hasExportMark(path))
        return true;
    static const QRegularExpression ending(R"(-tiles(-\d+)?\.png$)");
    const qsizetype stem = path.contains("-tiles") ? path.indexOf(ending) : -1;
    return stem >= 0 && std::ranges::any_of(QStringList{".tmj", ".tmx"}, [&](const QString &extension) {
               return textNamesFile(textOfExport(path.left(stem) + extension), path);
           });
}

} // namespace tw
