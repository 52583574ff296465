#include "core/base/json_writer.h"
#include "core/formats/level_formats.h"
#include "core/formats/text_output.h"
#include "core/level/meaning/meanings.h"

namespace tw {
namespace {

std::string csvCellText(const Json &value)
{
    std::string text = value.is_string() ? value.get<std::string>() : toJsonText(value, {.php = value.is_number()});
    // An empty string is quoted too, or a level one cell wide would have blank lines.
    if (!text.empty() && text.find_first_of(",\"\r\n") == std::string::npos)
        return text;
    return '"' + QByteArray::fromStdString(text).replace('"', "\"\"").toStdString() + '"';
}

Status writeLevelCsv(const LoadedLevel &source, TextOutput &out)
{
    const Raster &cells = source.level.mainImage().cells;
    Meanings meanings(source.matcher, source.level.mainImage().info);
    std::vector<std::string> texts;
    for (int row = 0; row < cells.height(); ++row) {
        const int y = source.legend().flipY ? cells.height() - 1 - row : row;
        cells.forEachRun(y, 0, cells.width(), [&](Sample sample, int left, int right) {
            const Meaning &meaning = meanings.of(sample);
            texts.resize(std::max<size_t>(texts.size(), meaning.id + 1));
            std::string &text = texts[meaning.id];
            if (text.empty())
                text = csvCellText(meaning.value) + ',';
            for (int x = left; x < right; ++x)
                out.text += text;
        });
        out.text.back() = '\n';
        TW_TRY(out.flushIfFull());
    }
    return out.flush();
}

} // namespace

Result<ExportFiles> levelAsCsv(const LoadedLevel &source, ExportJob &job)
{
    return ExportFiles{textContent(job.progress, [&source](TextOutput &out) { return writeLevelCsv(source, out); }),
                       {}};
}

} // namespace tw
