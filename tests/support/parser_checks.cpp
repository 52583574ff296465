#include "tests/support/parser_checks.h"

#include "core/base/text_file.h"
#include "core/board/board_edit.h"
#include "core/board/board_file.h"
#include "core/board/board_problems.h"
#include "core/board/board_route.h"
#include "core/board/board_text.h"
#include "core/board/markers/point_map.h"
#include "core/formats/import/importers.h"
#include "core/image/image_reader.h"
#include "core/image/image_writer.h"
#include "core/legend/forms/legend_file.h"
#include "core/legend/forms/legend_json.h"
#include "core/legend/forms/legend_php.h"
#include "core/level/file/level_file.h"
#include "core/level/file/load_level.h"
#include "core/level/level_check.h"
#include "core/level/text/level_import.h"
#include "core/level/text/level_json.h"
#include "core/rules/rule_evaluator.h"
#include "core/rules/rule_file.h"
#include "core/script/run_config.h"
#include "core/tile/asset_library.h"
#include "core/tile/file/tile_file.h"
#include "tests/support/layered_fixtures.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QTemporaryDir>
#include <QtEndian>

#include "core/base/csv_cells.h"
#include "core/project/project_file.h"
#include <algorithm>
#include <array>

namespace tw::test {
namespace {

QString textOf(const QByteArray &bytes)
{
    return decodeLegacyText(bytes, "input").value_or(TextFile()).text;
}

/// For the parsers that read only files.
QString asFile(const QString &name, const QByteArray &bytes)
{
    static const QTemporaryDir folder;
    QString path = folder.filePath(name);
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() ? path : QString();
}

quint32 pngChecksum(QByteArrayView bytes)
{
    quint32 sum = ~0U;
    for (const char byte : bytes) {
        sum ^= static_cast<uchar>(byte);
        for (int bit = 0; bit < 8; ++bit)
            sum = sum >> 1 ^ (sum & 1) * 0xEDB88320U;
    }
    return ~sum;
}

/// Otherwise hardly any changed PNG would get past its first chunk.
QByteArray withPngChecksums(QByteArray bytes)
{
    for (qint64 at = 8; bytes.startsWith("\x89PNG") && at + 12 <= bytes.size();) {
        const qint64 size = qFromBigEndian<quint32>(bytes.constData() + at);
        if (at + 12 + size > bytes.size())
            break;
        qToBigEndian(pngChecksum(QByteArrayView(bytes).sliced(at + 4, size + 4)), bytes.data() + at + 8 + size);
        at += size + 12;
    }
    return bytes;
}

QString checkImageBytes(const QByteArray &given)
{
    const QByteArray bytes = withPngChecksums(given);
    const auto reader = openImage(bytes, "input");
    constexpr qint64 quickToDecode = 1 << 14;
    if (!reader || qint64{(*reader)->info().size.width()} * (*reader)->info().size.height() > quickToDecode)
        return {};
    const Result<Image> image = readImage(bytes, "input");
    if (!image)
        return {};
    Progress progress;
    if (!scanPointMap(bytes, "input", {}, progress))
        return "a readable image cannot be scanned";
    const auto rows = [&](int y, std::span<Sample> row) { std::ranges::copy(image->row(y), row.begin()); };
    const Result<QByteArray> written = encodeImage(image->info, rows, "output");
    if (!written)
        return image->info.format == ImageFormat::Png ? "a PNG cannot be written back" : QString();
    const Result<Image> again = readImage(*written, "output");
    const bool same = again && again->samples == image->samples && again->toQImage() == image->toQImage();
    return same ? QString() : "the image changes when it is written back";
}

QString checkLegendRoundTrip(const Result<Legend> &legend)
{
    if (!legend)
        return {};
    Diagnostics warnings;
    if (!parseLegendPhp(textOf(legendPhpText(*legend, "out.php", warnings)), "out.php", warnings))
        return "the legend's PHP form cannot be read";
    const QByteArray written = legendJsonText(*legend);
    const Result<Legend> again = parseLegendJson(textOf(written), legend->path);
    return again && legendJsonText(*again) == written ? QString() : "the legend changes when it is written back";
}

QString checkPhpBytes(const QByteArray &bytes)
{
    Diagnostics warnings;
    return checkLegendRoundTrip(parseLegendPhp(textOf(bytes), "config.php", warnings));
}

QString checkLegendBytes(const QByteArray &bytes)
{
    return checkLegendRoundTrip(parseLegendJson(textOf(bytes), "legend.json"));
}

/// Each form that a palette or a table may have.
QString checkPaletteBytes(const QByteArray &bytes)
{
    for (const char *name : {"a.gpl", "a.pal", "a.hex", "a.csv"}) {
        Diagnostics warnings;
        if (QString broken = checkLegendRoundTrip(decodeLegend(bytes, name, warnings)); !broken.isEmpty())
            return broken;
    }
    return {};
}

QString checkLevelFileBytes(const QByteArray &bytes)
{
    const Result<Level> level = parseLevelFile(bytes, "a.level.json");
    if (!level)
        return level.error().cause.isEmpty() ? "a refusal has no cause" : QString();
    const QByteArray written = levelFileText(*level, "a.level.json");
    const Result<Level> again = parseLevelFile(written, "a.level.json");
    if (!again || levelFileText(*again, "a.level.json") != written)
        return "the level file changes when it is written back";
    static const auto matcher = std::make_shared<const Matcher>(*parseLegendJson(
        R"({"version": 2, "flip_y": true, "colors": {}, "types": {"bat": {"fields": {"hp": {"type": "int", "default": 1},
            "patrol": {"type": "points"}, "opens": {"type": "ref", "list": true}}}}})",
        "legend.json"));
    LoadedLevel loaded{"a.level.json", *level, matcher};
    for (const LayerId id : level->cellLayers())
        loaded.level.image(id) = CellImage::blank({2, 2}, 0);
    levelDiagnostics(loaded);
    MemorySink json;
    return writeLevelJson(loaded, false, json) && parseJson(json.bytes, "out.json") ? QString()
                                                                                    : "the output is not JSON";
}

QString checkLevelBytes(const QByteArray &bytes)
{
    static const Matcher matcher(*parseLegendJson(R"({"colors": {
        "ffffff": {"value": 0}, "000000": {"value": 1}, "111111": {"value": [1, {"a": "b"}]},
        "00ff00": {"value": 0, "object": {"type": "start"}},
        "884400": {"value": 0, "object": {"type": "platform"}, "merge": "rects"},
        "??ff01": {"value": 0, "object": {"type": "sign", "id": "$r"}}}})",
                                                  "legend.json"));
    Diagnostics warnings;
    const Result<CellImage> level = importLevel(asFile("level.json", bytes), matcher, warnings);
    return level || !level.error().cause.isEmpty() ? QString() : "a refusal has no cause";
}

QString checkTileBytes(const QByteArray &bytes)
{
    const Result<TextFile> text = decodeLegacyText(bytes, "a.tile.txt");
    if (!text)
        return {};
    ParsedTile parsed = parseTile(*text, "a.tile.txt");
    if (hasErrors(parsed.diagnostics))
        return {};
    if (formatTile(parsed.tile).joined() != text->text)
        return "an untouched Tile File changes when it is written back";
    std::ranges::reverse(parsed.tile.elements);
    const ParsedTile again = parseTile({formatTile(parsed.tile).joined()}, "a.tile.txt");
    const bool same = !hasErrors(again.diagnostics) && again.tile.elements.size() == parsed.tile.elements.size();
    return same ? QString() : "an edited Tile File cannot be read";
}

QString checkPlaces(const Diagnostics &diagnostics, const QString &text)
{
    const auto lines = std::max<qsizetype>(std::ssize(splitLines(text)), 1);
    const auto isSound = [lines](const Diagnostic &each) { return !each.cause.isEmpty() && each.line <= lines; };
    return std::ranges::all_of(diagnostics, isSound) ? QString() : "a problem has no cause, or a line past the end";
}

QString checkScriptBytes(const QByteArray &bytes)
{
    return checkPlaces(parseScript(textOf(bytes), "a.script.txt").diagnostics, textOf(bytes));
}

/// Both of Tile Builder's small settings files.
QString checkConfigBytes(const QByteArray &bytes)
{
    const QString meta = asFile("Elements/pack/group/meta.txt", bytes);
    const AssetLibrary library(meta.section("/Elements/", 0, 0), std::make_shared<SpriteCache>());
    Diagnostics found = library.meta(Identifier::fromParts({"pack", "group", "name"})).diagnostics;
    append(found, parseRunConfig(textOf(bytes), "config.txt").warnings);
    return checkPlaces(found, textOf(bytes));
}

QString checkBoardResult(const Board &board)
{
    Scan scan{.size = {100, 100}};
    for (int i = 0; i < 6; ++i)
        scan.markers.push_back({QRect(8 + i % 3 * 40, 18 + i / 3 * 40, 4, 4), qRgb(i % 2 * 255, 20, 0)});
    Progress progress;
    Result<BoardResult> result = placeSquares(board, scan, nullptr);
    if (!result)
        return {};
    const Route placed = result->path;
    if (!routeSquares(board, *result, progress))
        return {};
    if (!std::ranges::is_permutation(placed, result->path))
        return "the route does not visit every square once";
    likelySlips(board, *result);
    MemorySink json;
    MemorySink csv;
    CsvCells cells;
    if (!writeBoardJson(*result, false, json) || !writeBoardCsv(*result, cells, csv) ||
        !parseJson(json.bytes, "out.json"))
        return "the output is not JSON";
    BoardEdit edit(board, *result);
    edit.reorder({result->path.rbegin(), result->path.rend()});
    Diagnostics warnings;
    return parseBoard(boardFileText(edit.finish(), {}), {}, warnings) ? QString() : "an edited board cannot be read";
}

QString checkBoardBytes(const QByteArray &bytes)
{
    Diagnostics warnings;
    const Result<Board> board = parseBoard(textOf(bytes), "a.board.json", warnings);
    if (!board)
        return {};
    const Result<Board> again = parseBoard(textOf(boardFileText(*board, board->path)), board->path, warnings);
    if (!again || again->options != board->options || again->corrections != board->corrections ||
        again->order != board->order)
        return "the board changes when it is written back";
    return checkBoardResult(*board);
}

QString checkLayeredBytes(const QByteArray &bytes)
{
    const auto whole = openImage(bytes, "input");
    constexpr qint64 quickToDecode = 1 << 14;
    if (!whole || qint64{(*whole)->info().size.width()} * (*whole)->info().size.height() > quickToDecode)
        return {};
    bool visiblePartsAreSound = true;
    for (const ImagePart &part : (*whole)->parts()) {
        const auto reader = (*whole)->openPart(part.name);
        const Result<QImage> picture = reader ? readPicture(**reader, "input") : fail(reader.error());
        if (picture && picture->size() != (*whole)->info().size)
            return "a part has another size than the canvas";
        visiblePartsAreSound &= picture || !part.visible;
    }
    const bool agrees = (*whole)->parts().empty() || readPicture(**whole, "input").has_value() == visiblePartsAreSound;
    return agrees ? QString() : "the whole and its parts disagree on whether the file is damaged";
}

/// Hardly any changed ZIP would pass its checksums, so other bytes are taken for its stack.xml.
QString checkOpenRasterBytes(const QByteArray &bytes)
{
    QImage layer(3, 2, QImage::Format_ARGB32);
    layer.fill(0x80FF0000);
    return checkLayeredBytes(bytes.startsWith("PK") ? bytes
                                                    : zipOf({{"stack.xml", bytes}, {"a.png", encodePng(layer)}}));
}

QString checkRuleBytes(const QByteArray &bytes)
{
    Diagnostics warnings;
    const Result<RuleSet> rules = parseRules(textOf(bytes), "a.rules.json", warnings);
    if (!rules)
        return rules.error().cause.isEmpty() ? "a refusal has no cause" : QString();
    const QByteArray written = ruleFileText(*rules);
    const Result<RuleSet> again = parseRules(textOf(written), "a.rules.json", warnings);
    if (!again || ruleFileText(*again) != written)
        return "the rule file changes when it is written back";
    static const auto matcher =
        std::make_shared<const Matcher>(*parseLegendJson(R"({"colors": {"000000": {"value": 1}}})", "legend.json"));
    const CellImage image = CellImage::blank({5, 4}, qRgb(0, 0, 0));
    const RuleEvaluator evaluator(std::make_shared<const RuleSet>(*rules), {4, std::vector<bool>(8)}, matcher,
                                  {{8, 8}, 0, rules->optionalGroups});
    const auto isSound = [&](const RuleTile &tile) { return tile.piece < 8 && image.cells.rect().contains(tile.cell); };
    return std::ranges::all_of(evaluator.tilesOf(image.cells, image.info, image.cells.rect()), isSound)
               ? QString()
               : "a rule puts a piece that the sheet lacks, or outside the level";
}

/// The content tells which editor's file it is.
QString checkImportedBytes(const QByteArray &bytes)
{
    static const QString sheet = [] {
        QImage picture(16, 8, QImage::Format_ARGB32);
        picture.fill(Qt::red);
        return asFile("a.png", encodePng(picture));
    }();
    const QString source = asFile("a.tmx", bytes);
    const Importer *importer = importerOf(source);
    const QTemporaryDir folder;
    Progress progress;
    if (importer == nullptr || sheet.isEmpty())
        return {};
    const ImportReport report = importProject(*importer, source, folder.path(), {}, progress);
    if (!report.written)
        return hasErrors(report.diagnostics) && QDir(folder.path()).isEmpty() ? QString() : "a refusal is not clean";
    Diagnostics warnings;
    for (const QString &path : report.written->levelPaths) {
        if (const Result<LoadedLevel> level = loadLevel(path, {}, warnings); !level)
            return "the imported level cannot be read: " + level.error().toString();
    }
    return {};
}

QString checkProjectBytes(const QByteArray &bytes)
{
    Diagnostics warnings;
    const Result<Project> project = parseProject(textOf(bytes), "tilewright.json", warnings);
    if (!project)
        return checkPlaces({project.error()}, textOf(bytes));
    for (const ProjectTarget &target : project->targets) {
        if (!targetOptions(target, project->path))
            return "a target that was read is refused";
    }
    const Result<Project> again = parseProject(textOf(projectFileText(*project)), project->path, warnings);
    const auto bareText = [](Project read) {
        read.comments.clear();
        for (ProjectTarget &target : read.targets)
            target.comments.clear();
        return projectFileText(read);
    };
    return again && bareText(*again) == bareText(*project) ? QString() : "the project changes when it is written back";
}

} // namespace

std::span<const ParserCheck> parserChecks()
{
    static constexpr auto checks = std::to_array<ParserCheck>({{"image", checkImageBytes},
                                                               {"aseprite", checkLayeredBytes},
                                                               {"openraster", checkOpenRasterBytes},
                                                               {"tiled", checkImportedBytes},
                                                               {"ldtk", checkImportedBytes},
                                                               {"rules", checkRuleBytes},
                                                               {"php", checkPhpBytes},
                                                               {"legend", checkLegendBytes},
                                                               {"palette", checkPaletteBytes},
                                                               {"level", checkLevelBytes},
                                                               {"levelfile", checkLevelFileBytes},
                                                               {"tile", checkTileBytes},
                                                               {"script", checkScriptBytes},
                                                               {"config", checkConfigBytes},
                                                               {"project", checkProjectBytes},
                                                               {"board", checkBoardBytes}});
    return checks;
}

} // namespace tw::test
