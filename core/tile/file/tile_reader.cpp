#include "core/base/suggestion.h"
#include "core/base/tr.h"
#include "core/tile/file/tile_file.h"
#include "core/tile/file/tile_syntax.h"
#include "core/tile/file/value_syntax.h"

namespace tw {
namespace {

QStringView leadingWord(QStringView text)
{
    qsizetype end = 0;
    while (end < text.size() && (text[end].isLetterOrNumber() || text[end] == '_' || text[end] == '-'))
        ++end;
    return text.first(end);
}

/// Up to the closing quotation mark or bracket, else to the next gap.
QStringView leadingValue(QStringView text)
{
    if (text.startsWith('"') || text.startsWith('(')) {
        const qsizetype close = text.indexOf(text.startsWith('"') ? '"' : ')', 1);
        return close < 0 ? text : text.first(close + 1);
    }
    qsizetype end = 0;
    while (end < text.size() && !text[end].isSpace() && text[end] != ',')
        ++end;
    return text.first(end);
}

template <size_t count>
std::optional<size_t> indexOfKeyword(const std::array<const char *, count> &names, QStringView word)
{
    for (size_t i = 0; i < count; ++i) {
        if (word.compare(QLatin1String(names[i]), Qt::CaseInsensitive) == 0)
            return i;
    }
    for (size_t i = 0; i < count; ++i) {
        if (keywordOf(word) == keywordOf(QString(names[i])))
            return i;
    }
    return std::nullopt;
}

class TileReader {
public:
    TileReader(const TextFile &text, QString file) : m_file(std::move(file))
    {
        m_source->lines = splitLines(text.text);
        m_source->encoding = text.encoding;
    }

    ParsedTile read()
    {
        for (; m_line < std::ssize(m_source->lines) && m_errors < mostMessages; ++m_line) {
            if (const Status status = readLine(lineContent(m_source->lines[m_line].text)); !status) {
                m_diagnostics.push_back(located(status.error(), m_file, m_line + 1));
                ++m_errors;
            }
        }
        if (m_errors == 0 && m_source->values.size.isEmpty())
            m_diagnostics.push_back(error(m_file, m_source->sectionLines[0] + 1, Tr::tr("the tile has no canvas size"),
                                          Tr::tr("add a line such as \"size: (840, 840)\" under \"# CANVAS\"")));
        Tile tile = m_source->values;
        tile.source = m_source;
        return {std::move(tile), std::move(m_diagnostics)};
    }

private:
    static constexpr int mostMessages = 100;

    void warn(const QString &cause, const QString &remedy = {})
    {
        if (std::ssize(m_diagnostics) < mostMessages)
            m_diagnostics.push_back(warning(m_file, m_line + 1, cause, remedy));
    }

    void warnOfUnknownKey(QStringView key, const QStringList &known)
    {
        if (std::ssize(m_diagnostics) < mostMessages)
            warn(Tr::tr("unknown key \"%1\"").arg(excerpt(key)), didYouMean(excerpt(key), known));
    }

    void place(ValuePlace &where, const char *key, QStringView value)
    {
        if (where.exists())
            warn(Tr::tr("\"%1\" is given twice, and the last one counts").arg(key));
        const QString &line = m_source->lines[m_line].text;
        where = {m_line, static_cast<int>(value.data() - line.constData()), static_cast<int>(value.size()),
                 where.exists()};
    }

    Status readLine(QStringView content)
    {
        if (content.startsWith('#'))
            startSection(content.sliced(1).trimmed());
        else if (!content.isEmpty() && !m_inUnknownSection)
            return readEntry(content);
        return {};
    }

    void startSection(QStringView name)
    {
        const std::optional<size_t> index = indexOfKeyword(tileSectionNames, name);
        m_inUnknownSection = !index;
        if (!index) {
            const QString likely =
                didYouMean(excerpt(name).toUpper(), {tileSectionNames.begin(), tileSectionNames.end()});
            warn(Tr::tr("unknown section \"%1\", whose lines have no effect").arg(excerpt(name)),
                 likely.isEmpty() ? Tr::tr("a comment starts with //") : likely);
            return;
        }
        m_section = static_cast<TileSection>(*index);
        if (m_source->sectionLines[*index] < 0)
            m_source->sectionLines[*index] = m_line;
    }

    Status readEntry(QStringView content)
    {
        const QStringView key = leadingWord(content);
        const QStringView rest = content.sliced(key.size()).trimmed();
        const QString keyword = keywordOf(key);
        const auto value = [&]() -> Result<QStringView> {
            if (!rest.startsWith(':'))
                return fail({}, Tr::tr("expected a colon after \"%1\"").arg(excerpt(key)));
            return rest.sliced(1).trimmed();
        };
        QStringList known;
        if (m_section == TileSection::Elements) {
            if (keyword == u"element")
                return value().and_then([&](QStringView properties) { return readElement(properties); });
            known << "element";
        }
        for (size_t i = 0; i < tileKeys.size(); ++i) {
            if (tileKeys[i].section != m_section)
                continue;
            known << tileKeys[i].name;
            if (keyword == keywordOf(known.last())) {
                TW_TRY(value());
                place(m_source->fields[i], tileKeys[i].name, *value());
                return readField(m_source->values, static_cast<TileField>(i), *value());
            }
        }
        if (keyword == u"element")
            warn(Tr::tr("this element is not drawn"), Tr::tr("move it under \"# ELEMENTS\""));
        else
            warnOfUnknownKey(key.isEmpty() ? content : key, known);
        return {};
    }

    Status readElement(QStringView rest)
    {
        Element element;
        ElementPlaces places;
        while (!rest.isEmpty()) {
            const QStringView key = leadingWord(rest);
            const QStringView afterKey = rest.sliced(key.size()).trimmed();
            if (key.isEmpty() || !afterKey.startsWith(':'))
                return fail({}, Tr::tr("expected a property such as layer:main, not \"%1\"").arg(excerpt(rest)));
            rest = afterKey.sliced(1).trimmed();
            const QStringView value = leadingValue(rest);
            rest = rest.sliced(value.size()).trimmed();
            if (rest.startsWith(','))
                rest = rest.sliced(1).trimmed();
            if (const std::optional<size_t> index = indexOfKeyword(elementKeyNames, key)) {
                place(places[*index], elementKeyNames[*index], value);
                TW_TRY(readElementValue(element, static_cast<ElementKey>(*index), value));
            } else {
                warnOfUnknownKey(key, {elementKeyNames.begin(), elementKeyNames.end()});
            }
        }
        if (element.id.isEmpty())
            return fail({}, Tr::tr("the element has no id"), Tr::tr("add id:\"Pack\\Group\\Name\""));
        element.origin = static_cast<int>(m_source->elements.size());
        m_source->values.elements.push_back(std::move(element));
        m_source->elements.push_back(places);
        return {};
    }

    QString m_file;
    std::shared_ptr<TileSource> m_source = std::make_shared<TileSource>();
    Diagnostics m_diagnostics;
    std::optional<TileSection> m_section;
    bool m_inUnknownSection = false;
    int m_line = 0;
    int m_errors = 0;
};

} // namespace

ParsedTile parseTile(const TextFile &text, const QString &file)
{
    ParsedTile parsed = TileReader(text, file).read();
    append(parsed.diagnostics, text.notes);
    return parsed;
}

ParsedTile readTile(const QString &path)
{
    const Result<TextFile> text = readLegacyTextFile(path);
    return text ? parseTile(*text, path) : ParsedTile{{}, {text.error()}};
}

int sourceLine(const Tile &tile, TileField field)
{
    return tile.source ? tile.source->fields[static_cast<size_t>(field)].line + 1 : 0;
}

int sourceLine(const Tile &tile, const Element &element)
{
    const bool known = tile.source && element.origin >= 0 && element.origin < std::ssize(tile.source->elements);
    return known ? tile.source->elements[element.origin][0].line + 1 : 0;
}

Tile newTile(QSize size)
{
    Tile tile = parseTile({"# CANVAS\r\n\r\nversion: 1.0\r\nsize: (1, 1)\r\nelement_offset: (0, 0)\r\n\r\n"
                           "# RENDER MASK\r\n\r\nactive: true\r\n\r\n# ELEMENTS\r\n\r\n"},
                          {})
                    .tile;
    tile.size = size;
    return tile;
}

std::vector<Element> parseElements(const QString &text)
{
    ParsedTile parsed = parseTile({"# CANVAS\nsize: (1, 1)\n# ELEMENTS\n" + text}, {});
    if (hasErrors(parsed.diagnostics))
        return {};
    for (Element &element : parsed.tile.elements)
        element.origin = -1;
    return std::move(parsed.tile.elements);
}

} // namespace tw
