#include "core/level/text/level_import.h"

#include "core/base/files/file_io.h"
#include "core/base/json/json_pieces.h"
#include "core/base/json/json_writer.h"
#include "core/base/tr.h"
#include "core/level/cells/cell_samples.h"
#include "core/level/cells/raster_operations.h"
#include "core/level/meaning/painted_objects.h"
#include "core/level/objects/object_json.h"

#include <algorithm>
#include <deque>
#include <unordered_map>

namespace tw {
namespace {

/// Equal for values that differ only in the order of their keys or the spelling of a number.
std::string signatureOf(const Json &value)
{
    if (!value.is_structured())
        return toJsonText(value, {.php = true});
    std::vector<std::string> items;
    for (const auto &[name, item] : value.items())
        items.push_back((value.is_object() ? toJsonText(name) : "") + signatureOf(item));
    if (value.is_object())
        std::ranges::sort(items);
    std::string text = value.is_object() ? "{" : "[";
    for (const std::string &item : items)
        text += item + ',';
    return text + '}';
}

std::string objectSignature(Json object, bool merged)
{
    for (const char *name : {"x", "y"})
        object.erase(name);
    for (const char *name : {"width", "height"}) {
        if (merged)
            object.erase(name);
    }
    return (merged ? "merged" : "single") + signatureOf(object);
}

std::optional<int> placeField(const Json &object, const char *name, int low)
{
    return object.contains(name) ? wholeNumber(object.at(name), low, limits::imageSide) : std::nullopt;
}

/// Reads the text twice, for its size and objects and then for its cells, and never holds more than one row of values.
class LevelImporter {
public:
    LevelImporter(const Matcher &matcher, QString file, bool indexed)
        : m_matcher(matcher), m_legend(matcher.legend()), m_file(std::move(file))
    {
        const auto isIndex = [](const LegendEntry &entry) { return entry.key.isIndex(); };
        const auto isColor = [](const LegendEntry &entry) { return entry.key.isExactColor(); };
        m_indexed = indexed ||
                    (std::ranges::any_of(m_legend.entries, isIndex) && std::ranges::none_of(m_legend.entries, isColor));
        m_layerIsOwnField = std::ranges::any_of(
            m_legend.entries, [](const LegendEntry &entry) { return entry.object && entry.object->contains("layer"); });
    }

    Result<CellImage> run(QByteArray &bytes, Diagnostics &warnings)
    {
        TW_TRY(readSize(bytes, warnings));
        const int scale = std::max(m_legend.scale, 1);
        TW_TRY(limits::checkImageSize(qint64{m_size.width()} * scale, qint64{m_size.height()} * scale, m_file));
        m_info.size = m_size * scale;
        TW_TRY(arrangeObjects());
        RasterBuilder builder(m_size);
        int y = 0;
        TW_TRY(readLists(bytes, [&](const std::string &list, const Json &item, int line) -> Status {
            if (list == "data") {
                TW_TRY(paintRow(y++, item, line, builder.nextRow()));
                builder.commitRow();
            }
            return {};
        }));
        bytes = {};
        CellImage level{m_info, m_legend.flipY ? flipped(builder.take(), Qt::Vertical) : builder.take(), scale};
        warnOfRoundTrip(level, warnings);
        return level;
    }

private:
    struct Paint {
        ColorKey key;
        std::optional<Sample> sample; ///< Once used, so that a palette holds no spare colours.
    };
    /// The first colour for each value, among those with one object.
    struct Paints {
        Json object;
        std::unordered_map<std::string, Paint> byValue;
    };
    struct Placed {
        QRect cells; ///< As the JSON counts them.
        Paints *paints = nullptr;
        int line = 0;

        [[nodiscard]] std::pair<int, int> order() const { return {cells.y(), cells.x()}; }
    };

    /// Hands over the items of the top-level lists, and drops them and the rows of other layers.
    Result<JsonFile> readLists(QByteArray &bytes,
                               const std::function<Status(const std::string &, const Json &, int)> &take) const
    {
        return parseJsonInPieces(bytes, m_file, {2, [&](const JsonPath &list, Json &item, int line) -> Status {
                                                     if (list.size() == 1)
                                                         TW_TRY(take(list[0], item, line));
                                                     if (list.size() == 1 || (list.size() == 2 && list[0] == "layers"))
                                                         item = nullptr;
                                                     return {};
                                                 }});
    }

    [[nodiscard]] Diagnostic unevenRow(size_t y, int line) const
    {
        return error(m_file, line, Tr::tr("row %1 must be an array of cells, as long as the first row").arg(y));
    }

    [[nodiscard]] Diagnostic unplacedObject(int line) const
    {
        return error(m_file, line, Tr::tr("an object needs whole numbers for \"x\" and \"y\""));
    }

    Status readSize(QByteArray &bytes, Diagnostics &warnings)
    {
        listColors();
        const Result<JsonFile> json =
            readLists(bytes, [&](const std::string &list, const Json &item, int line) -> Status {
                if (list != "data")
                    return list == "objects" ? takeObject(item, line) : Status();
                if (!item.is_array() || item.empty() || (m_size.height() > 0 && std::ssize(item) != m_size.width()))
                    return fail(unevenRow(m_size.height(), line));
                TW_TRY(limits::checkImageSize(std::ssize(item), m_size.height() + 1, m_file, line));
                m_size = QSize(static_cast<int>(item.size()), m_size.height() + 1);
                return {};
            });
        TW_TRY(json);
        const Json &root = json->root;
        if (root.is_array())
            return fail(m_file, Tr::tr("this is an array, not one level"), Tr::tr("import one level at a time"));
        if (!root.contains("data") || !root.at("data").is_array() || root.at("data").empty())
            return fail(m_file, Tr::tr("this is not a level: it has no \"data\" rows"));
        if (const Json &rows = root.at("data"); std::ssize(rows) != m_size.height()) {
            const size_t y = std::find_if_not(rows.begin(), rows.end(), std::mem_fn(&Json::is_null)) - rows.begin();
            return fail(unevenRow(y % rows.size(), json->lineOf({"data", std::to_string(y)})));
        }
        if (root.contains("objects") && !root.at("objects").is_array())
            return fail(m_file, json->lineOf({"objects"}), Tr::tr("\"objects\" must be an array"));
        if (root.contains("objects") && root.at("objects").size() != m_objects.size() + m_ofOtherLayers)
            return fail(unplacedObject(json->lineOf({"objects"})));
        const Json defaults = exportedFields(Json::object(), m_legend.type(levelTypeName),
                                             m_legend.flipY ? std::optional(m_size.height()) : std::nullopt);
        if (root.contains("layers") || m_ofOtherLayers > 0 ||
            (root.contains("properties") && signatureOf(root.at("properties")) != signatureOf(defaults)))
            warnings.push_back(
                warning(m_file, Tr::tr("an image holds one layer, so \"layers\" and \"properties\" are left out")));
        return {};
    }

    void listColors()
    {
        for (int index = 0; index < std::ssize(m_legend.entries); ++index) {
            const LegendEntry &entry = m_legend.entries[index];
            const bool reachable = entry.key.isIndex()
                                       ? m_indexed && entry.key.bits < 256
                                       : m_matcher.match(entry.key.color()).entries == std::vector{index};
            if (entry.key.isPattern() || !reachable)
                continue;
            const Json object = entry.object ? m_matcher.objectOf(index, entry.key.color()) : Json();
            Paints &paints = m_paints[entry.object ? objectSignature(object, entry.merge != Merge::None) : ""];
            paints.object = object;
            paints.byValue.try_emplace(signatureOf(m_legend.valueOf(entry)), Paint{entry.key});
        }
        if (m_matcher.match(0).entries.empty())
            m_paints[""].byValue.try_emplace(signatureOf(m_legend.defaultValue));
    }

    Status takeObject(const Json &written, int line)
    {
        if (written.contains("layer") && !m_layerIsOwnField) {
            ++m_ofOtherLayers;
            return {};
        }
        const std::optional<int> x = placeField(written, "x", 0);
        const std::optional<int> y = placeField(written, "y", 0);
        if (!x || !y)
            return fail(unplacedObject(line));
        const Json object = exportedFields(written, m_legend.typeOf(written));
        Placed placed{QRect(*x, *y, 1, 1), &m_stranger, line};
        auto paints = m_paints.find(objectSignature(object, false));
        if (paints == m_paints.end()) {
            paints = m_paints.find(objectSignature(object, true));
            const auto side = [&](const char *name) { return object.contains(name) ? placeField(object, name, 1) : 1; };
            if (paints != m_paints.end() && (!side("width") || !side("height")))
                return fail(
                    m_file, line,
                    Tr::tr("an object's \"width\" and \"height\" must be whole numbers from 1 to the limit of %1")
                        .arg(limits::imageSide));
            placed.cells.setSize({side("width").value_or(1), side("height").value_or(1)});
        }
        if (paints != m_paints.end()) {
            placed.paints = &paints->second;
        } else if (m_stranger.object.is_null() || placed.order() < m_firstStranger) {
            m_stranger.object = written;
            m_firstStranger = placed.order();
        }
        m_objects.push_back(placed);
        return {};
    }

    Status arrangeObjects()
    {
        for (const Placed &placed : m_objects) {
            if (!QRect({}, m_size).contains(placed.cells))
                return fail(
                    m_file, placed.line,
                    Tr::tr("the object at (%1, %2) is outside the level").arg(placed.cells.x()).arg(placed.cells.y()));
        }
        std::ranges::sort(m_objects, {}, [](const Placed &placed) { return std::pair(placed.order(), placed.line); });
        m_covering.assign(m_size.width(), nullptr);
        return {};
    }

    Status enterObjectsOfRow(int y)
    {
        for (const Placed *&placed : m_covering)
            placed = placed && placed->cells.bottom() >= y ? placed : nullptr;
        for (; m_nextObject < m_objects.size() && m_objects[m_nextObject].cells.top() == y; ++m_nextObject) {
            const Placed &placed = m_objects[m_nextObject];
            for (int x = placed.cells.left(); x <= placed.cells.right(); ++x) {
                if (std::exchange(m_covering[x], &placed))
                    return fail(m_file, placed.line,
                                Tr::tr("no colour fits the cell at (%1, %2), which has two objects").arg(x).arg(y));
            }
        }
        return {};
    }

    Sample sampleOf(Paint &paint)
    {
        if (paint.sample)
            return *paint.sample;
        if (m_indexed && m_info.palette.empty()) {
            const bool colorFirst = !paint.key.isIndex() && m_legend.indexOf(ColorKey::ofIndex(0)) < 0;
            m_info.palette.push_back(colorFirst ? paint.key.color() : placeholderColor(0));
        }
        paint.sample = sampleForKey(m_info, m_legend, paint.key);
        m_info.hasAlpha = m_info.hasAlpha || qAlpha(m_info.colorOf(*paint.sample)) < 255;
        return *paint.sample;
    }

    Status paintRow(int y, const Json &values, int line, std::span<Sample> row)
    {
        TW_TRY(enterObjectsOfRow(y));
        Paints &plain = m_paints[""];
        for (int x = 0; x < m_size.width(); ++x) {
            Paints &paints = m_covering[x] ? *m_covering[x]->paints : plain;
            const auto paint = paints.byValue.find(signatureOf(values[x]));
            if (paint == paints.byValue.end())
                return fail(noColorFits({x, y}, values[x], paints.object, line));
            row[x] = sampleOf(paint->second);
        }
        return {};
    }

    [[nodiscard]] Diagnostic noColorFits(QPoint cell, const Json &value, const Json &object, int line) const
    {
        const auto text = [](const Json &each) { return QString::fromStdString(toJsonText(each)).left(200); };
        const QString x = QString::number(cell.x());
        const QString y = QString::number(cell.y());
        const QString cause =
            object.is_null() ? Tr::tr("no colour fits the cell at (%1, %2), with the value %3").arg(x, y, text(value))
                             : Tr::tr("no colour fits the cell at (%1, %2), with the value %3 and the object %4")
                                   .arg(x, y, text(value), text(object));
        return error(m_file, line, cause, Tr::tr("add an entry for it to the legend"));
    }

    void warnOfRoundTrip(const CellImage &level, Diagnostics &warnings) const
    {
        if (const int scale = m_legend.scale == autoScale ? largestBlockSize(level.cells) : 1; scale != 1)
            warnings.push_back(warning(
                m_file,
                Tr::tr("the automatic scale would now read this image as %1 pixels a cell, not %2").arg(scale).arg(1),
                Tr::tr("give the legend a fixed scale")));
        Meanings meanings(std::make_shared<const Matcher>(m_matcher), level.info);
        const PaintedObjects objects(level.cells, meanings, false);
        for (int band = 0; band < objects.bandCount(); ++band) {
            for (const PaintedObject &object : objects.band(band)) {
                const QRect cells = object.cells.translated(
                    0, m_legend.flipY ? m_size.height() - 1 - object.cells.bottom() - object.cells.top() : 0);
                const auto found = std::ranges::lower_bound(m_objects, Placed{cells}.order(), {}, &Placed::order);
                if (found != m_objects.end() && found->cells == cells)
                    continue;
                warnings.push_back(warning(
                    m_file, Tr::tr("the objects around (%1, %2) will merge differently when the image is converted")
                                .arg(cells.x())
                                .arg(cells.y())));
                return;
            }
        }
    }

    const Matcher &m_matcher;
    const Legend &m_legend;
    QString m_file;
    QSize m_size{0, 0};
    bool m_indexed = false;
    bool m_layerIsOwnField = false; ///< Else an object with "layer" is not of the main layer.
    size_t m_ofOtherLayers = 0;
    ImageInfo m_info;
    std::unordered_map<std::string, Paints> m_paints; ///< By object; the empty text stands for none.
    Paints m_stranger;                                ///< The first object in reading order that no entry has.
    std::pair<int, int> m_firstStranger;
    std::deque<Placed> m_objects;
    size_t m_nextObject = 0;
    std::vector<const Placed *> m_covering; ///< By column, in the row being painted.
};

} // namespace

Result<CellImage> importLevel(const QString &path, const Matcher &matcher, Diagnostics &warnings, bool indexed)
{
    // Not readTextBytes(), since a level may be larger than the limit on text files.
    Result<QByteArray> bytes = readFile(path);
    TW_TRY(bytes);
    return LevelImporter(matcher, path, indexed).run(*bytes, warnings);
}

} // namespace tw
