#include "core/level/text/level_json.h"

#include "core/level/text/level_formatter.h"

namespace tw {
namespace {

/// Leaves its last piece in `text`.
Status streamLevel(const LoadedLevel &loaded, bool pretty, int indent, std::string &text, ByteSink &sink)
{
    const auto drain = [&] {
        constexpr size_t pieceBytes = 1 << 17;
        if (text.size() < pieceBytes)
            return Status();
        Status written = sink.write(text);
        text.clear();
        return written;
    };
    const Raster &cells = loaded.level.mainImage().cells;
    const bool flipY = loaded.legend().flipY;
    Meanings meanings(loaded.matcher, loaded.level.mainImage().info);
    LevelFormatter formatter(meanings, pretty, indent);
    const LevelPunctuation &punctuation = formatter.punctuation();

    for (int row = 0; row < cells.height(); ++row) {
        text += row == 0 ? punctuation.beforeRows : punctuation.betweenItems;
        formatter.appendRow(text, cells, flipY ? cells.height() - 1 - row : row);
        TW_TRY(drain());
    }
    const PaintedObjects objects(cells, meanings, flipY);
    bool any = false;
    for (int band = 0; band < objects.bandCount(); ++band) {
        for (const PaintedObject &object : objects.band(band)) {
            text += any ? punctuation.betweenItems : punctuation.beforeObjects;
            any = true;
            formatter.appendObject(text, object, cells.height());
            TW_TRY(drain());
        }
    }
    text += any ? punctuation.afterObjects : punctuation.withoutObjects;
    return {};
}

} // namespace

Status writeLevelJson(const LoadedLevel &level, bool pretty, ByteSink &sink)
{
    std::string text = pretty ? "" : "\n";
    TW_TRY(streamLevel(level, pretty, 0, text, sink));
    return sink.write(text + '\n');
}

Status writeLevelArrayJson(std::span<const LoadedLevel> levels, bool pretty, ByteSink &sink)
{
    std::string text = pretty ? "[" : "\n[";
    for (const LoadedLevel &level : levels) {
        if (&level != levels.data())
            text += pretty ? "," : ",\n";
        text += pretty ? "\n  " : "";
        TW_TRY(streamLevel(level, pretty, 2, text, sink));
    }
    return sink.write(text + (pretty && !levels.empty() ? "\n]\n" : "]\n"));
}

} // namespace tw
