#include "core/level/text/level_import.h"

#include "core/base/file_io.h"
#include "core/base/json_writer.h"
#include "core/base/limits.h"
#include "core/base/text_file.h"
#include "core/base/tr.h"
#include "core/level/cells/cell_samples.h"
#include "core/level/cells/raster_operations.h"
#include "core/level/meaning/painted_objects.h"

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

class LevelImporter {
public:
    LevelImporter(const JsonFile &json, const Matcher &matcher, QString file)
        : m_json(json), m_matcher(matcher), m_legend(matcher.legend()), m_file(std::move(file))
    {
    }

    Result<CellImage> run(bool indexed)
    {
        TW_TRY(readSize());
        const int scale = std::max(m_legend.scale, 1);
        TW_TRY(limits::checkImageSize(qint64{m_size.width()} * scale, qint64{m_size.height()} * scale, m_file));
        const auto isIndex = [](const LegendEntry &entry) { return entry.key.isIndex(); };
        const auto isColor = [](const LegendEntry &entry) { return entry.key.isExactColor(); };
        m_indexed = indexed ||
                    (std::ranges::any_of(m_legend.entries, isIndex) && std::ranges::none_of(m_legend.entries, isColor));
        m_info.size = m_size * scale;
        listColors();
        TW_TRY(placeObjects());

        RasterBuilder builder(m_size);
        for (int y = 0; y < m_size.height(); ++y) {
            TW_TRY(paintRow(m_legend.flipY ? m_size.height() - 1 - y : y, builder.nextRow()));
            builder.commitRow();
        }
        return CellImage{m_info, builder.take(), scale};
    }

    [[nodiscard]] Diagnostics roundTripWarnings(const CellImage &level) const
    {
        Diagnostics warnings;
        if (const int scale = m_legend.scale == autoScale ? largestBlockSize(level.cells) : 1; scale != 1)
            warnings.push_back(warning(
                m_file,
                Tr::tr("the automatic scale would now read this image as %1 pixels a cell, not %2").arg(scale).arg(1),
                Tr::tr("give the legend a fixed scale")));
        Meanings meanings(std::make_shared<const Matcher>(m_matcher), level.info);
        for (const PaintedObject &object : PaintedObjects(level.cells, meanings, false).all()) {
            const QRect cells = object.cells.translated(
                0, m_legend.flipY ? m_size.height() - 1 - object.cells.bottom() - object.cells.top() : 0);
            if (m_objects.at(qint64{cells.y()} * m_size.width() + cells.x()).cells != cells) {
                warnings.push_back(warning(
                    m_file, Tr::tr("the objects around (%1, %2) will merge differently when the image is converted")
                                .arg(cells.x())
                                .arg(cells.y())));
                break;
            }
        }
        return warnings;
    }

private:
    struct Paint {
        ColorKey key;
        std::optional<Sample> sample; ///< Once used, so that a palette holds no spare colours.
    };
    /// The first colour for each value.
    using Paints = std::unordered_map<std::string, Paint>;
    struct Placed {
        Paints *paints = nullptr;
        size_t object = 0;
        QRect cells;
    };

    Status readSize()
    {
        const Json &root = m_json.root;
        if (root.is_array())
            return fail(m_file, Tr::tr("this is an array, not one level"), Tr::tr("import one level at a time"));
        if (!root.contains("data") || !root.at("data").is_array() || root.at("data").empty())
            return fail(m_file, Tr::tr("this is not a level: it has no \"data\" rows"));
        const Json &rows = root.at("data");
        for (size_t y = 0; y < rows.size(); ++y) {
            if (!rows[y].is_array() || rows[y].empty() || rows[y].size() != rows[0].size())
                return fail(m_file, m_json.lineOf({"data", std::to_string(y)}),
                            Tr::tr("row %1 must be an array of cells, as long as the first row").arg(y));
        }
        m_size = QSize(static_cast<int>(rows[0].size()), static_cast<int>(rows.size()));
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
            const std::string object = entry.object ? objectSignature(*entry.object, entry.merge != Merge::None) : "";
            m_paints[object].try_emplace(signatureOf(m_legend.valueOf(entry)), Paint{entry.key});
        }
        if (m_matcher.match(0).entries.empty())
            m_paints[""].try_emplace(signatureOf(m_legend.defaultValue));
    }

    Status placeObjects()
    {
        if (!m_json.root.contains("objects"))
            return {};
        const Json &objects = m_json.root.at("objects");
        if (!objects.is_array())
            return fail(m_file, m_json.lineOf({"objects"}), Tr::tr("\"objects\" must be an array"));
        for (size_t index = 0; index < objects.size(); ++index)
            TW_TRY(placeObject(objects[index], index));
        return {};
    }

    Status placeObject(const Json &object, size_t index)
    {
        const int line = m_json.lineOf({"objects", std::to_string(index)});
        const std::optional<int> x = placeField(object, "x", 0);
        const std::optional<int> y = placeField(object, "y", 0);
        if (!x || !y)
            return fail(m_file, line, Tr::tr("an object needs whole numbers for \"x\" and \"y\""));
        QRect cells(*x, *y, 1, 1);
        auto paints = m_paints.find(objectSignature(object, false));
        if (paints == m_paints.end()) {
            paints = m_paints.find(objectSignature(object, true));
            cells.setSize({placeField(object, "width", 1).value_or(1), placeField(object, "height", 1).value_or(1)});
        }
        if (!QRect({}, m_size).contains(cells))
            return fail(m_file, line, Tr::tr("the object at (%1, %2) is outside the level").arg(*x).arg(*y));
        for (int row = cells.top(); row <= cells.bottom(); ++row) {
            for (int column = cells.left(); column <= cells.right(); ++column) {
                const Placed placed{paints == m_paints.end() ? nullptr : &paints->second, index, cells};
                if (!m_objects.try_emplace(qint64{row} * m_size.width() + column, placed).second)
                    return fail(
                        m_file, line,
                        Tr::tr("no colour fits the cell at (%1, %2), which has two objects").arg(column).arg(row));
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

    Status paintRow(int y, std::span<Sample> row)
    {
        const Json &values = m_json.root.at("data")[y];
        Paints &plain = m_paints[""];
        for (int x = 0; x < m_size.width(); ++x) {
            const auto placed = m_objects.find(qint64{y} * m_size.width() + x);
            const bool hasObject = placed != m_objects.end();
            Paints *paints = hasObject ? placed->second.paints : &plain;
            const auto paint = paints ? paints->find(signatureOf(values[x])) : plain.end();
            if (!paints || paint == paints->end())
                return fail(noColorFits({x, y}, values[x], hasObject ? &placed->second : nullptr));
            row[x] = sampleOf(paint->second);
        }
        return {};
    }

    [[nodiscard]] Diagnostic noColorFits(QPoint cell, const Json &value, const Placed *placed) const
    {
        const auto text = [](const Json &each) { return QString::fromStdString(toJsonText(each)).left(200); };
        const QString x = QString::number(cell.x());
        const QString y = QString::number(cell.y());
        const QString cause =
            placed ? Tr::tr("no colour fits the cell at (%1, %2), with the value %3 and the object %4")
                         .arg(x, y, text(value), text(m_json.root.at("objects")[placed->object]))
                   : Tr::tr("no colour fits the cell at (%1, %2), with the value %3").arg(x, y, text(value));
        return error(m_file, m_json.lineOf({"data", std::to_string(cell.y())}), cause,
                     Tr::tr("add an entry for it to the legend"));
    }

    const JsonFile &m_json;
    const Matcher &m_matcher;
    const Legend &m_legend;
    QString m_file;
    QSize m_size;
    bool m_indexed = false;
    ImageInfo m_info;
    std::unordered_map<std::string, Paints> m_paints; ///< By object; the empty text stands for none.
    std::unordered_map<qint64, Placed> m_objects;     ///< By cell, counted in the JSON's reading order.
};

} // namespace

Result<CellImage> importLevel(const QString &path, const Matcher &matcher, Diagnostics &warnings, bool indexed)
{
    // Not readJsonFile(), since a level may be larger than the limit on text files.
    const Result<JsonFile> json = readFile(path)
                                      .and_then([&](const QByteArray &bytes) { return decodeText(bytes, path); })
                                      .and_then([&](const TextFile &file) { return parseJson(file.text, path); });
    TW_TRY(json);
    LevelImporter importer(*json, matcher, path);
    Result<CellImage> level = importer.run(indexed);
    if (level)
        append(warnings, importer.roundTripWarnings(*level));
    return level;
}

} // namespace tw
