#include "core/level/text/level_json.h"

#include "core/level/objects/listed_objects.h"
#include "core/level/objects/object_json.h"
#include "core/level/text/level_formatter.h"

namespace tw {
namespace {

class LevelJsonWriter {
public:
    LevelJsonWriter(bool pretty, ByteSink &sink, Progress *progress)
        : m_text(pretty ? "" : "\n"), m_pretty(pretty), m_sink(sink), m_progress(progress)
    {
    }

    void open(char bracket)
    {
        m_text += bracket;
        ++m_depth;
        m_first = true;
    }

    void close(char bracket)
    {
        --m_depth;
        if (!m_first && m_pretty)
            breakLine();
        m_text += bracket;
        m_first = false;
    }

    /// Every item here ends in a bracket, so img2level's rule breaks the line after each.
    void nextItem()
    {
        if (!m_first)
            m_text += ',';
        if (!m_first || m_pretty)
            breakLine();
        m_first = false;
    }

    Status writeLevel(const LoadedLevel &loaded)
    {
        const Level &level = loaded.level;
        const std::vector<LayerId> cellLayers = loaded.level.cellLayers();
        for (const LayerId id : m_progress ? cellLayers : std::vector<LayerId>())
            m_progress->addSteps(level.image(id).size().height());
        open('{');
        LevelFormatter main(loaded, level.mainLayer, m_pretty);
        TW_TRY(writeRows("data", main, level.mainImage().cells));
        TW_TRY(writeObjects(loaded, main));
        if (cellLayers.size() > 1) {
            nextKey("layers");
            open('{');
            for (const LayerId id : cellLayers) {
                if (id == level.mainLayer)
                    continue;
                LevelFormatter formatter(loaded, id, m_pretty);
                TW_TRY(writeRows(level.layer(id)->name.toStdString(), formatter, level.image(id).cells));
            }
            close('}');
        }
        if (const Json properties = levelProperties(loaded, true); !properties.empty()) {
            nextKey("properties");
            appendJson(m_text, properties, levelJsonStyle(m_pretty));
        }
        close('}');
        return {};
    }

    Status finish() { return m_sink.write(m_text + '\n'); }

private:
    void breakLine()
    {
        m_text += '\n';
        m_text.append(m_pretty ? 2 * static_cast<size_t>(m_depth) : 0, ' ');
    }

    void nextKey(const std::string &name)
    {
        nextItem();
        appendJson(m_text, name, img2levelStyle);
        m_text += m_pretty ? ": " : ":";
    }

    Status drain()
    {
        constexpr size_t pieceBytes = 1 << 17;
        if (m_progress)
            TW_TRY(m_progress->check());
        if (m_text.size() < pieceBytes)
            return {};
        Status written = m_sink.write(m_text);
        m_text.clear();
        return written;
    }

    Status writeRows(const std::string &name, LevelFormatter &formatter, const Raster &cells)
    {
        nextKey(name);
        open('[');
        for (int row = 0; row < cells.height(); ++row) {
            nextItem();
            formatter.appendRow(m_text, cells, formatter.flipsY() ? cells.height() - 1 - row : row);
            if (m_progress)
                m_progress->advance();
            TW_TRY(drain());
        }
        close(']');
        return {};
    }

    Status writePainted(LevelFormatter &formatter, const Raster &cells)
    {
        const PaintedObjects objects(cells, formatter.meanings(), formatter.flipsY());
        for (int band = 0; band < objects.bandCount(); ++band) {
            for (const PaintedObject &object : objects.band(band)) {
                nextItem();
                formatter.appendObject(m_text, object);
                TW_TRY(drain());
            }
        }
        return {};
    }

    Status writeObjects(const LoadedLevel &loaded, LevelFormatter &main)
    {
        nextKey("objects");
        open('[');
        StoredPaths paths(loaded.path);
        for (const LevelLayer *layer : layersInObjectOrder(loaded.level)) {
            if (layer->id == loaded.level.mainLayer) {
                TW_TRY(writePainted(main, loaded.level.mainImage().cells));
            } else if (const auto *cells = layer->as<CellLayer>()) {
                LevelFormatter formatter(loaded, layer->id, m_pretty);
                TW_TRY(writePainted(formatter, cells->image.cells));
            } else if (const auto *placed = layer->as<ObjectLayer>()) {
                for (const ObjectPtr &object : placed->objects) {
                    nextItem();
                    appendJson(
                        m_text,
                        exportedObjectJson(*object, loaded.typeOf(*object), layer->name, loaded.flippedRows(), paths),
                        levelJsonStyle(m_pretty));
                    TW_TRY(drain());
                }
            }
        }
        close(']');
        return {};
    }

    std::string m_text;
    bool m_pretty;
    ByteSink &m_sink;
    Progress *m_progress;
    int m_depth = 0;
    bool m_first = true; ///< The open bracket has no item yet.
};

} // namespace

Status writeLevelJson(const LoadedLevel &level, bool pretty, ByteSink &sink, Progress *progress)
{
    LevelJsonWriter writer(pretty, sink, progress);
    TW_TRY(writer.writeLevel(level));
    return writer.finish();
}

Status writeLevelArrayJson(std::span<const LoadedLevel> levels, bool pretty, ByteSink &sink, Progress *progress)
{
    LevelJsonWriter writer(pretty, sink, progress);
    writer.open('[');
    for (const LoadedLevel &level : levels) {
        writer.nextItem();
        TW_TRY(writer.writeLevel(level));
    }
    writer.close(']');
    return writer.finish();
}

} // namespace tw
