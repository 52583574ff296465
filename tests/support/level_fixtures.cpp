#include "tests/support/level_fixtures.h"

#include "core/image/image_reader.h"
#include "core/legend/forms/legend_json.h"
#include "core/level/text/level_json.h"

namespace tw::test {
namespace {

const QString drawingLetters = ".#rgby ";
constexpr std::array<QRgb, 7> drawingColors{0xFFFFFFFF, 0xFF000000, 0xFFFF0000, 0xFF00FF00, 0xFF0000FF, 0xFFFFFF00, 0};

template <typename Value>
Value orAbort(const Result<Value> &result)
{
    if (!result)
        qFatal("%s", failureOf(result).constData());
    return *result;
}

} // namespace

Legend legendOf(const QString &json)
{
    return orAbort(parseLegendJson(json, "legend.json"));
}

QRgb colorOfLetter(QChar letter)
{
    return drawingColors.at(drawingLetters.indexOf(letter));
}

CellImage levelOf(const QStringList &rows)
{
    CellImage level =
        CellImage::blank(QSize(static_cast<int>(rows[0].size()), static_cast<int>(rows.size())), 0xFFFFFFFF);
    level.cells = Raster::fromRows(level.size(), [&](int y, std::span<Sample> row) {
        std::ranges::transform(rows[y], row.begin(), colorOfLetter);
    });
    return level;
}

QStringList lettersOf(const CellImage &level)
{
    QStringList rows(level.size().height());
    for (int y = 0; y < rows.size(); ++y) {
        for (int x = 0; x < level.size().width(); ++x) {
            const auto *const found = std::ranges::find(drawingColors, level.colorAt({x, y}));
            rows[y] += found == drawingColors.end() ? QChar('?') : drawingLetters[found - drawingColors.begin()];
        }
    }
    return rows;
}

LoadedLevel loadedLevel(const CellImage &level, const Legend &legend)
{
    return LoadedLevel::ofCells({"level.png", level, std::make_shared<const Matcher>(legend)});
}

QByteArray levelJson(const LoadedLevel &level, bool pretty)
{
    MemorySink sink;
    return writeLevelJson(level, pretty, sink) ? sink.bytes : QByteArray();
}

QString writeLevel(const Scratch &folder, const QString &name, const CellImage &level)
{
    return folder.write(name, orAbort(encodeCellImage(level, *formatOfExtension(name), name)));
}

CellImage levelIn(const Scratch &folder, const QString &name)
{
    Diagnostics warnings;
    return valueOrFail(readCellImage(folder.path(name), 1, warnings));
}

} // namespace tw::test
