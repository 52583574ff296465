#include "core/tile/file/tile_file.h"
#include "core/tile/file/tile_syntax.h"

#include <algorithm>
#include <map>

namespace tw {
namespace {

QString propertyText(const Element &element, size_t key)
{
    return QString(" %1:%2").arg(elementKeyNames[key], elementValueText(element, static_cast<ElementKey>(key)));
}

QString newElementLine(const Element &element)
{
    const bool sorted = element.layer == Layer::Ground || element.sort != 0;
    QString line = "element:";
    for (size_t key = 0; key < elementKeyNames.size() - (sorted ? 0 : 1); ++key)
        line += propertyText(element, key);
    return line;
}

QString patchedElementLine(QString line, const ElementPlaces &places, const Element &before, const Element &after)
{
    if (before == after)
        return line;
    struct Patch {
        int length = 0;
        QString text;
    };
    std::map<int, Patch, std::greater<>> patches; // Last first, so that the earlier places stay valid.
    int previousEnd = 0;
    for (size_t key = 0; key < places.size(); ++key) {
        const ValuePlace &place = places[key];
        const QString value = elementValueText(after, static_cast<ElementKey>(key));
        const bool changed = value != elementValueText(before, static_cast<ElementKey>(key));
        if (place.exists())
            previousEnd = place.start + place.length;
        if (changed && place.exists())
            patches[place.start] = {place.length, value};
        else if (changed)
            patches[previousEnd].text += propertyText(after, key);
    }
    for (auto &[start, patch] : patches) {
        if (patch.length == 0 && start < line.size() && !line[start].isSpace())
            patch.text += ' ';
        line.replace(start, patch.length, patch.text);
    }
    return line;
}

class TileWriter {
public:
    explicit TileWriter(const Tile &tile) : m_tile(tile), m_source(tile.source ? *tile.source : m_noSource)
    {
        m_kept.reserve(m_source.lines.size());
        for (const TextLine &line : m_source.lines)
            m_kept.emplace_back(Line{line.text});
    }

    TileText write()
    {
        std::array<std::vector<Line>, tileSectionNames.size()> homeless;
        for (size_t field = 0; field < tileKeys.size(); ++field)
            writeField(field, homeless[static_cast<size_t>(tileKeys[field].section)]);
        writeElements(homeless.back());
        for (size_t section = 0; section < homeless.size(); ++section) {
            if (!homeless[section].empty())
                addToSection(section, homeless[section]);
        }
        return assemble();
    }

private:
    struct Line {
        QString text;
        int element = -1;
    };

    [[nodiscard]] int lineCount() const { return static_cast<int>(m_kept.size()); }
    [[nodiscard]] bool isBlank(int line) const { return QStringView(m_source.lines[line].text).trimmed().isEmpty(); }

    void writeField(size_t index, std::vector<Line> &homeless)
    {
        const auto field = static_cast<TileField>(index);
        const QString value = fieldText(m_tile, field);
        const bool changed = value != fieldText(m_source.values, field);
        if (const ValuePlace &place = m_source.fields[index]; place.exists()) {
            const bool isId = field == TileField::GroundId || field == TileField::BorderId;
            if (changed && isId && !place.repeated && value == fieldText({}, field))
                m_kept[place.line].reset();
            else if (changed)
                m_kept[place.line]->text.replace(place.start, place.length, value);
        } else if (changed || m_tile.stated.contains(field)) {
            const std::optional<int> before = placeAmongSiblings(index);
            (before ? m_added[*before] : homeless).push_back({QString("%1: %2").arg(tileKeys[index].name, value)});
        }
    }

    /// After the nearest earlier key of its section, else before the nearest later one.
    [[nodiscard]] std::optional<int> placeAmongSiblings(size_t index) const
    {
        std::optional<int> before;
        for (size_t other = 0; other < tileKeys.size(); ++other) {
            const ValuePlace &place = m_source.fields[other];
            if (place.exists() && tileKeys[other].section == tileKeys[index].section && (other < index || !before))
                before = other < index ? place.line + 1 : place.line;
        }
        return before;
    }

    void writeElements(std::vector<Line> &homeless)
    {
        for (const ElementPlaces &places : m_source.elements)
            m_kept[places[0].line].reset();
        int next = m_source.elements.empty() ? -1 : m_source.elements.front()[0].line;
        for (int index = 0; index < std::ssize(m_tile.elements); ++index) {
            const Element &element = m_tile.elements[index];
            const int line = sourceLine(m_tile, element) - 1;
            Line written{line < 0 ? newElementLine(element)
                                  : patchedElementLine(m_source.lines[line].text, m_source.elements[element.origin],
                                                       m_source.values.elements[element.origin], element),
                         index};
            if (line >= 0 && line >= next) {
                m_kept[line] = std::move(written);
                next = line + 1;
            } else {
                (next < 0 ? homeless : m_added[next]).push_back(std::move(written));
            }
        }
    }

    void addToSection(size_t section, std::vector<Line> lines)
    {
        if (const int header = m_source.sectionLines[section]; header >= 0) {
            const int at = header + 1 < lineCount() && isBlank(header + 1) ? header + 2 : header + 1;
            if (at < lineCount() && QStringView(m_source.lines[at].text).trimmed().startsWith('#'))
                lines.emplace_back();
            m_added[at].insert(m_added[at].begin(), lines.begin(), lines.end());
            return;
        }
        const auto later = std::find_if(m_source.sectionLines.begin() + section, m_source.sectionLines.end(),
                                        [](int line) { return line >= 0; });
        const int at = later == m_source.sectionLines.end() ? lineCount() : *later;
        std::vector<Line> &added = m_newSections[at];
        const bool followsText = at > 0 && (!isBlank(at - 1) || m_added.contains(at));
        if (at == lineCount() && (followsText || !added.empty()))
            added.emplace_back();
        added.insert(added.end(), {Line{QString("# ") + tileSectionNames[section]}, Line{}});
        added.insert(added.end(), lines.begin(), lines.end());
        if (at < lineCount())
            added.emplace_back();
    }

    TileText assemble()
    {
        const bool hasEnding = !m_source.lines.empty() && !m_source.lines.front().ending.isEmpty();
        const QString usualEnding = hasEnding ? m_source.lines.front().ending : QString("\r\n");
        TileText text;
        text.elementLines.resize(m_tile.elements.size());
        const auto add = [&](const Line &line, const QString &ending, int sourceLine = -1) {
            if (!text.lines.empty() && text.lines.back().ending.isEmpty())
                text.lines.back().ending = usualEnding;
            if (line.element >= 0)
                text.elementLines[line.element] = static_cast<int>(text.lines.size());
            text.lines.push_back({line.text, ending});
            text.sourceLines.push_back(sourceLine);
        };
        const bool endsOpen = !m_source.lines.empty() && m_source.lines.back().ending.isEmpty();
        for (int at = 0; at <= lineCount(); ++at) {
            for (const auto *additions : {&m_added, &m_newSections}) {
                if (const auto found = additions->find(at); found != additions->end()) {
                    for (const Line &line : found->second)
                        add(line, endsOpen && at == lineCount() ? QString() : usualEnding);
                }
            }
            if (at < lineCount() && m_kept[at])
                add(*m_kept[at], m_source.lines[at].ending, at);
        }
        return text;
    }

    const TileSource m_noSource;
    const Tile &m_tile;
    const TileSource &m_source;
    std::vector<std::optional<Line>> m_kept; ///< One for each line of the source.
    /// Both by the source line that they precede.
    std::map<int, std::vector<Line>> m_added;
    std::map<int, std::vector<Line>> m_newSections;
};

} // namespace

QString TileText::joined() const
{
    QString text;
    for (const TextLine &line : lines)
        text.append(line.text).append(line.ending);
    return text;
}

TileText formatTile(const Tile &tile)
{
    return TileWriter(tile).write();
}

QByteArray tileBytes(const Tile &tile)
{
    return encodeText(formatTile(tile).joined(), tile.source ? tile.source->encoding : TextEncoding::Utf8);
}

QStringList tileDiff(const Tile &tile)
{
    const std::vector<TextLine> before = tile.source ? tile.source->lines : std::vector<TextLine>();
    const TileText after = formatTile(tile);
    const auto range = [](int from, int to) {
        return QString("%1,%2").arg(from < to ? from + 1 : from).arg(to - from);
    };
    QStringList diff;
    int oldFrom = 0;
    int newFrom = 0;
    for (int newTo = 0; newTo <= std::ssize(after.lines); ++newTo) {
        const bool atEnd = newTo == std::ssize(after.lines);
        const int oldTo = atEnd ? static_cast<int>(before.size()) : after.sourceLines[newTo];
        if (!atEnd && (oldTo < 0 || before[oldTo].text != after.lines[newTo].text))
            continue;
        if (oldFrom < oldTo || newFrom < newTo)
            diff << QString("@@ -%1 +%2 @@").arg(range(oldFrom, oldTo), range(newFrom, newTo));
        for (int line = oldFrom; line < oldTo; ++line)
            diff << '-' + before[line].text;
        for (int line = newFrom; line < newTo; ++line)
            diff << '+' + after.lines[line].text;
        oldFrom = oldTo + 1;
        newFrom = newTo + 1;
    }
    return diff;
}

QString formatElements(const std::vector<Element> &elements)
{
    QString text;
    for (const Element &element : elements)
        text += newElementLine(element) + '\n';
    return text;
}

} // namespace tw
