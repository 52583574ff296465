#include "ui/shell/pages/examples.h"

#include "core/base/files/file_io.h"
#include "core/base/files/paths.h"
#include "core/base/json/json.h"
#include "core/base/tr.h"

#include <QFileInfo>
#include <QHash>
#include <QStandardPaths>

#include <algorithm>

namespace tw {
namespace {

constexpr QStringView examplesRoot = u":/examples/";

QString exampleTitle(const QString &id)
{
    const QHash<QString, QString> titles{{"platformer", Tr::tr("Platformer level")},
                                         {"island", Tr::tr("Hex island")},
                                         {"cavern", Tr::tr("Cave with rules")},
                                         {"tile", Tr::tr("Forest tile")},
                                         {"board", Tr::tr("Board game")},
                                         {"regions", Tr::tr("Region map")}};
    return titles.value(id, id);
}

} // namespace

std::vector<Example> examples()
{
    std::vector<Example> found;
    const Result<JsonFile> index = readJsonFile(examplesRoot.toString() + "examples.json");
    for (const Json &entry : index ? index->root : Json::array()) {
        const QString id = displayText(entry.at("id"));
        Example &example = found.emplace_back(Example{id, exampleTitle(id), displayText(entry.at("open"))});
        for (const Json &folder : entry.at("folders"))
            example.folders << displayText(folder);
    }
    return found;
}

Result<QString> copyExample(const Example &example)
{
    QStringList files;
    for (const QString &folder : example.folders)
        files << listFiles(examplesRoot.toString() + folder, Depth::Recursive);
    const QString parent = joinPath(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation), "Tilewright");
    // A lone folder needs no other around it.
    const qsizetype shared = examplesRoot.size() + (example.folders.size() == 1 ? example.folders[0].size() + 1 : 0);
    for (int number = 1;; ++number) {
        const QString root = joinPath(parent, example.id + (number > 1 ? '-' + QString::number(number) : QString()));
        const auto copyOf = [&](const QString &file) { return joinPath(root, file.sliced(shared)); };
        if (!QFileInfo::exists(root)) {
            for (const QString &file : std::as_const(files))
                TW_TRY(writeFile(copyOf(file), readFile(file).value_or(QByteArray())));
        } else if (!std::ranges::all_of(
                       files, [&](const QString &file) { return readFile(copyOf(file)) == readFile(file); })) {
            continue;
        }
        return copyOf(examplesRoot.toString() + example.document);
    }
}

} // namespace tw
