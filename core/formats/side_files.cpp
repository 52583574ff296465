#include "core/formats/side_files.h"

#include "core/base/file_io.h"
#include "core/base/json_writer.h"
#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/image/export_mark.h"

#include <QFileInfo>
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

/// A Tiled map has no place for a mark, but the sheets that it names have one.
bool isExportedText(const QString &path)
{
    static const QRegularExpression sheet(R"re("([^"]*-tiles(-\d+)?\.png)")re");
    const QByteArray text = textOfExport(path);
    return text.contains("Tilewright") ||
           (hasEnding(path, u".tmj") &&
            hasExportMark(resolveBeside(path, sheet.match(QString::fromUtf8(text)).captured(1))));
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
