#include "core/base/csv_cells.h"
#include "core/base/json/json_writer.h"
#include "core/base/tr.h"
#include "core/formats/level_formats.h"
#include "core/formats/text_output.h"
#include "core/level/meaning/meanings.h"

namespace tw {
namespace {

std::string csvCellText(const Json &value, CsvCells &csv)
{
    if (value.is_number())
        return toJsonText(value, {.php = true});
    const std::string text = csv.spell(displayText(value));
    // An empty string is quoted too, or a level one cell wide would have blank lines.
    return text.empty() ? "\"\"" : text;
}

Status writeLevelCsv(const MatchedCells &layer, bool flipY, CsvCells &csv, TextOutput &out)
{
    const Raster &cells = layer.image.cells;
    Meanings meanings(layer.matcher, layer.image.info);
    std::vector<std::string> texts;
    for (int row = 0; row < cells.height(); ++row) {
        const int y = flipY ? cells.height() - 1 - row : row;
        cells.forEachRun(y, 0, cells.width(), [&](Sample sample, int left, int right) {
            const Meaning &meaning = meanings.of(sample);
            texts.resize(std::max<size_t>(texts.size(), meaning.id + 1));
            std::string &text = texts[meaning.id];
            if (text.empty())
                text = csvCellText(meaning.value, csv) + ',';
            for (int x = left; x < right; ++x)
                out.text += text;
        });
        out.text.back() = '\n';
        TW_TRY(out.flushIfFull());
    }
    return out.flush();
}

Result<LayerId> layerForCsv(const LoadedLevel &source, const QStringList &names)
{
    if (names.isEmpty())
        return source.level.mainLayer;
    const LevelLayer *layer = source.level.layerNamed(names.first());
    if (names.size() > 1 || !layer || !layer->as<CellLayer>())
        return fail(source.path,
                    Tr::tr("a CSV file holds one layer of cells, which \"%1\" is not").arg(names.join(',')),
                    Tr::tr("name one layer that has an image"));
    return layer->id;
}

} // namespace

Result<ExportFiles> levelAsCsv(const LoadedLevel &source, ExportJob &job)
{
    const Result<LayerId> layer = layerForCsv(source, job.request.options.layers);
    TW_TRY(layer);
    const auto write = [&source, &job, id = *layer](TextOutput &out) {
        CsvCells csv(job.request.options.verbatim);
        return writeLevelCsv(source.cellsOf(id), source.legend().flipY, csv, out).map([&] {
            append(job.outcome.diagnostics, csv.notes(source.path));
        });
    };
    return ExportFiles{textContent(job.progress, write), {}};
}

} // namespace tw
