#include "core/formats/import/importers.h"

#include "core/base/text_file.h"
#include "core/base/tr.h"
#include "core/formats/import/layered_import.h"
#include "core/formats/ldtk/reader/ldtk_import.h"
#include "core/formats/tiled/reading/tiled_import.h"
#include "core/image/image_reader.h"
#include "core/level/file/level_file.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QStringDecoder>
#include <QXmlStreamReader>

#include <algorithm>

namespace tw {
namespace {

const Importer *importerWithSign(const QString &sign)
{
    const auto found =
        std::ranges::find_if(importers(), [&](const Importer &each) { return each.signs.contains(sign); });
    return found == importers().end() ? nullptr : &*found;
}

/// Goes through the top-level keys, as far as the first that tells. The text may be cut short or damaged.
const Importer *importerOfJson(QByteArrayView text)
{
    int depth = 0;
    QByteArrayView lastString;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const char character = text[at];
        if (character == '"') {
            const qsizetype start = ++at;
            while (at < text.size() && text[at] != '"')
                at += text[at] == '\\' ? 2 : 1;
            lastString = text.sliced(start, std::min(at, text.size()) - start);
        } else if (character == '/') {
            at = text.indexOf(text.sliced(at).startsWith("/*") ? "*/" : "\n", at + 1);
            if (at < 0)
                break;
            at += text[at] == '*' ? 1 : 0;
        } else if (character == ':' && depth == 1) {
            if (const Importer *found = importerWithSign('{' + QString::fromUtf8(lastString)))
                return found;
            if (lastString == "data" || lastString == "colors")
                break;
        }
        depth += (character == '{' || character == '[') - (character == '}' || character == ']');
    }
    return nullptr;
}

const Importer *importerOfText(QByteArray bytes)
{
    if (const auto encoding = QStringConverter::encodingForData(bytes))
        bytes = QString(QStringDecoder(*encoding).decode(bytes)).toUtf8();
    const QByteArray start = bytes.left(4096).trimmed();
    if (start.startsWith('{') || start.startsWith('/'))
        return importerOfJson(bytes);
    QXmlStreamReader xml(QString::fromUtf8(start));
    return xml.readNextStartElement() ? importerWithSign('<' + xml.name().toString()) : nullptr;
}

} // namespace

const std::vector<Importer> &importers()
{
    static const std::vector<Importer> all{
        {"Tiled",
         {"tmx", "tmj", "world"},
         {"<map", "<tileset", "{tilesets", "{orientation", "{tilewidth", "{infinite", "{compressionlevel", "{maps",
          "{patterns"},
         importTiled},
        {"LDtk", {"ldtk"}, {"{__header__", "{jsonVersion", "{defs", "{layerInstances"}, importLdtk},
        {"Aseprite, OpenRaster", layeredImageExtensions(), {"image"}, importLayeredImage},
    };
    return all;
}

const Importer *importerOf(const QString &path)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return nullptr;
    if (isLayeredImage(path))
        return importerWithSign("image");
    constexpr qint64 usualHead = 1 << 16;
    const QByteArray head = file.peek(usualHead);
    const Importer *found = importerOfText(head);
    // Only a map whose writer put its layers first needs more.
    const bool mayTellLater = !found && file.size() > usualHead && head.contains("\"layers\"") && !isLevelFile(path);
    return mayTellLater ? importerOfText(file.read(limits::mapBytes)) : found;
}

Diagnostic unknownImportError(const QString &path)
{
    if (const Result<QByteArray> bytes = readTextBytes(path, limits::mapBytes); !bytes)
        return bytes.error();
    return error(path, Tr::tr("this is not a Tiled, LDtk, Aseprite or OpenRaster file"),
                 Tr::tr("for level JSON, name its legend with -c"));
}

bool isFreeForImport(const QString &folder)
{
    return QDir(folder).isEmpty(QDir::AllEntries | QDir::NoDotAndDotDot | QDir::Hidden);
}

ImportReport importProject(const Importer &importer, const QString &source, const QString &folder,
                           const ImportOptions &options, Progress &progress)
{
    if (const QFileInfo target(QDir::cleanPath(folder)); target.exists() && !target.isDir())
        return {{error(folder, Tr::tr("this is a file, not a folder"))}, {}};
    if (!options.force && !isFreeForImport(folder))
        return {{error(folder, Tr::tr("this folder is not empty"),
                       Tr::tr("choose another, or use --force to write into it"))},
                {}};
    ImportedProject project(source, folder, progress);
    if (const Status read = importer.read(project); !read)
        return {{read.error()}, {}};
    ImportReport report{project.diagnostics(), {}};
    if (stopsOutput(report.diagnostics, options.strict))
        return report;
    if (const Status written = project.write(); !written)
        return {{written.error()}, {}};
    report.written = project.summary();
    return report;
}

} // namespace tw
