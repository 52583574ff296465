#include "core/formats/formats.h"

#include "core/base/files/paths.h"
#include "core/base/suggestion.h"
#include "core/base/tr.h"
#include "core/board/board_text.h"
#include "core/formats/board_formats.h"
#include "core/formats/level_formats.h"
#include "core/formats/source_files.h"
#include "core/level/text/level_json.h"

#include <QFileInfo>

#include "core/base/csv_cells.h"
#include "core/formats/world_formats.h"
#include <algorithm>

namespace tw {
namespace {

Result<ExportFiles> levelAsJson(const LoadedLevel &level, ExportJob &job)
{
    return ExportFiles{
        [&](ByteSink &sink) { return writeLevelJson(level, job.request.options.pretty, sink, &job.progress); }, {}};
}

Result<ExportFiles> boardAsJson(const ConvertedBoard &board, ExportJob &job)
{
    return ExportFiles{[&](ByteSink &sink) { return writeBoardJson(board.result, job.request.options.pretty, sink); },
                       {}};
}

Result<ExportFiles> boardAsCsv(const ConvertedBoard &board, ExportJob &job)
{
    const auto write = [&](ByteSink &sink) {
        CsvCells csv(job.request.options.verbatim);
        return writeBoardCsv(board.result, csv, sink).map([&] {
            append(job.outcome.diagnostics, csv.notes(board.board.name()));
        });
    };
    return ExportFiles{write, {}};
}

std::vector<ExportFormat> makeFormatTable()
{
    using enum ExportSubject;
    const auto json = [] { return Tr::tr("JSON"); };
    const auto csv = [] { return Tr::tr("CSV"); };
    const auto png = [] { return Tr::tr("PNG Picture of the Art"); };
    const auto tmj = [] { return Tr::tr("Tiled JSON Map"); };
    const auto tmx = [] { return Tr::tr("Tiled XML Map"); };
    const auto ldtk = [] { return Tr::tr("LDtk Project"); };
    const auto pdf = [] { return Tr::tr("PDF for Printing"); };
    const QStringList sheets{"-tiles.png"};
    const QStringList ofTiled{"layers", "for", "extrude", "shared_tiles"};
    const QStringList ofTiledBoard{"for"};
    // clang-format off
    return {
        {Levels, "json", "json", json, {"pretty"}, {}, levelAsJson},
        {Levels, "csv", "csv", csv, {"layers", "verbatim"}, {}, levelAsCsv},
        {Levels, "png", "png", png, {"layers", "zoom", "grid_lines", "coordinates", "labels"}, {}, levelAsPng},
        {Levels, "pdf", "pdf", pdf, {"layers", "grid_lines", "coordinates", "labels", "cell_mm", "paper"}, {}, levelAsPdf},
        {Levels, "tmj", "tmj", tmj, ofTiled, sheets, levelAsTmj},
        {Levels, "tmx", "tmx", tmx, ofTiled, sheets, levelAsTmx},
        {Levels, "lua", "lua", [] { return Tr::tr("Tiled Lua Map"); }, {"layers", "extrude", "shared_tiles"}, sheets, levelAsLua},
        {Levels, "godot", "tscn", [] { return Tr::tr("Godot 4 Scene"); }, {"layers", "extrude", "shared_tiles"},
         {"-tiles.png", "-tiles.tres"}, levelAsGodot},
        {Levels, "ldtk", "ldtk", ldtk, {"layers", "shared_tiles"}, {"-ldtk.png"}, levelAsLdtk},

        {Boards, "json", "json", json, {"pretty"}, {}, nullptr, boardAsJson},
        {Boards, "csv", "csv", csv, {"verbatim"}, {}, nullptr, boardAsCsv},
        {Boards, "png", "png", png, {"zoom", "labels"}, {}, nullptr, boardAsPng},
        {Boards, "pdf", "pdf", pdf, {"labels", "cell_mm", "paper"}, {}, nullptr, boardAsPdf},
        {Boards, "tmj", "tmj", tmj, ofTiledBoard, {}, nullptr, boardAsTmj},
        {Boards, "tmx", "tmx", tmx, ofTiledBoard, {}, nullptr, boardAsTmx},

        {Tiles, "png", "png", [] { return Tr::tr("PNG picture"); }, {"resize", "no_border"}},
        {Tiles, "atlas", "png", [] { return Tr::tr("Atlas"); }, {"resize", "no_border", "atlas_size", "for", "extrude"},
         {".png", ".json"}},

        {World, "json", "json", json, {"pretty"}, {}, nullptr, nullptr, worldAsJson},
        {World, "png", "png", png, {"zoom", "grid_lines", "coordinates", "labels"}, {}, nullptr, nullptr, worldAsPng},
        {World, "world", "world", [] { return Tr::tr("Tiled World"); }, {"for", "extrude", "shared_tiles"}, {},
         nullptr, nullptr, worldAsTiled},
        {World, "ldtk", "ldtk", ldtk, {}, {"-ldtk.png"}, nullptr, nullptr, worldAsLdtk},
    };
    // clang-format on
}

/// A level's labels show a field of the user's choice, but a board's are all of a kind.
const ExportOption &boardLabelsOption()
{
    static const ExportOption row{.key = "labels",
                                  .label = Tr::tr("Labels"),
                                  .help = Tr::tr("Draw numbers, names, the route and the links"),
                                  .store = [](ExportOptions &options, const Json &value) {
                                      options.labels = value == true ? "name" : "";
                                      return QString();
                                  }};
    return row;
}

ExportOptionRows writingOptionsAmong(const QStringList &keys, ExportSubject subject)
{
    ExportOptionRows rows;
    for (const ExportOption &row : writingOptions()) {
        if (keys.contains(row.key))
            rows.push_back(subject == ExportSubject::Boards && row.key == "labels" ? &boardLabelsOption() : &row);
    }
    return rows;
}

/// `wanted` was split at commas and trimmed, which the names of imported layers do not always survive.
Result<QStringList> layerNamesMeant(const LoadedLevel &source, QStringList wanted)
{
    QStringList names;
    for (const LevelLayer &layer : source.level.layers)
        names << layer.name;
    for (qsizetype at = 0; at < wanted.size(); ++at) {
        for (qsizetype index = 0; index < names.size() && !names.contains(wanted[at]); ++index) {
            QStringList parts = names[index].split(',', Qt::SkipEmptyParts);
            for (QString &part : parts)
                part = part.trimmed();
            if (!parts.isEmpty() && wanted.mid(at, parts.size()) == parts)
                wanted = wanted.first(at) + QStringList{names[index]} + wanted.sliced(at + parts.size());
        }
        if (!names.contains(wanted[at]))
            return fail(source.path, Tr::tr("there is no layer \"%1\" among: %2").arg(wanted[at], names.join(", ")),
                        didYouMean(wanted[at], names));
    }
    return wanted;
}

} // namespace

ExportOutputs ExportFormat::outputs(const QString &target) const
{
    if (target.isEmpty())
        return {};
    ExportOutputs all = sharedOutputs(joinPath(QFileInfo(target).path(), documentStem(target)));
    all.files << target;
    return all;
}

ExportOutputs ExportFormat::sharedOutputs(const QString &sharedStem) const
{
    ExportOutputs all;
    for (const QString &ending : sideFiles)
        all.series.push_back({sharedStem + ending.section('.', 0, -2), ending.section('.', -1)});
    return all;
}

ExportOutputs worldOutputs(const ExportFormat &format, const QString &target, const QStringList &levelNames)
{
    if (format.id != "world")
        return format.outputs(target);
    const ExportFormat &ofLevels = *chooseFormat(levelFormats(), "tmj", {});
    ExportOutputs all = ofLevels.sharedOutputs(target);
    all.files << target;
    for (const QString &name : levelNames) {
        const ExportOutputs own = ofLevels.outputs(joinPath(QFileInfo(target).path(), name + ".tmj"));
        all.files << own.files;
        std::ranges::copy(own.series, std::back_inserter(all.series));
    }
    return all;
}

bool ExportFormat::drawsText(const ExportOptions &given) const
{
    return id == "pdf" || (options.contains("labels") && (given.coordinates || !given.labels.isEmpty()));
}

ExportOptionRows ExportFormat::optionRows() const
{
    return writingOptionsAmong(options, subject);
}

ExportFormats formatsOf(ExportSubject subject)
{
    static const std::vector<ExportFormat> table = makeFormatTable();
    ExportFormats formats;
    for (const ExportFormat &format : table) {
        if (format.subject == subject)
            formats.push_back(&format);
    }
    return formats;
}

ExportFormats levelFormats()
{
    return formatsOf(ExportSubject::Levels);
}

ExportFormats boardFormats()
{
    return formatsOf(ExportSubject::Boards);
}

const ExportFormat *chooseFormat(const ExportFormats &formats, const QString &name, const QString &target)
{
    const auto found = std::ranges::find_if(formats, [&](const ExportFormat *format) {
        if (name.isEmpty())
            return hasEnding(target, QString(u'.' + format->extension)) && !isFolderTarget(target);
        return name.compare(format->id, Qt::CaseInsensitive) == 0;
    });
    if (found != formats.end())
        return *found;
    return name.isEmpty() && !formats.empty() ? formats.front() : nullptr;
}

QStringList formatIds(const ExportFormats &formats)
{
    QStringList ids;
    for (const ExportFormat *format : formats)
        ids << format->id;
    return ids;
}

QString unknownFormatMessage(const ExportFormats &formats, const QString &name)
{
    return Tr::tr("\"%1\" is not one of the formats: %2").arg(name, formatIds(formats).join(", "));
}

ExportOptionRows optionsOf(ExportSubject subject)
{
    QStringList keys;
    for (const ExportFormat *format : formatsOf(subject))
        keys << format->options;
    ExportOptionRows rows = readingOptions(subject);
    std::ranges::copy(writingOptionsAmong(keys, subject), std::back_inserter(rows));
    return rows;
}

Outcome exportLevel(const LoadedLevel &level, const ExportFormat &format, const ExportRequest &request,
                    Progress &progress)
{
    const Result<QStringList> layers = layerNamesMeant(level, request.options.layers);
    ExportRequest exact = request;
    exact.options.layers = layers.value_or(QStringList());
    ExportJob job{exact, progress, {}};
    return finishExport(layers.and_then([&](const QStringList &) { return format.level(level, job); }), job,
                        request.isPlanned ? QStringList() : sourceFilesOf(level));
}

Outcome exportBoard(const ConvertedBoard &board, const ExportFormat &format, const ExportRequest &request,
                    Progress &progress)
{
    ExportJob job{request, progress, {}};
    return finishExport(format.board(board, job), job,
                        board.board.files() + filesNamedBy(board.legend.value_or(Legend())));
}

Outcome exportWorld(const LoadedWorld &world, const ExportFormat &format, const ExportRequest &request,
                    Progress &progress)
{
    ExportJob job{request, progress, {}};
    return finishExport(format.world(world, job), job, {world.path});
}

} // namespace tw
