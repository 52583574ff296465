#include "core/legend/forms/legend_table.h"

#include "core/base/text_file.h"
#include "core/base/tr.h"
#include "core/legend/forms/legend_palette.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <utility>

namespace tw {
namespace {

/// Splits text with LF line ends into rows of trimmed cells. A quoted cell may hold separators and line ends.
class TableRows {
public:
    TableRows(QStringView text, QChar separator) : m_text(text), m_separator(separator) {}

    [[nodiscard]] bool atEnd() const { return m_at >= m_text.size(); }
    /// Where the row last read starts.
    [[nodiscard]] int line() const { return m_rowLine; }
    [[nodiscard]] bool hasOpenQuote() const { return m_quoted; }
    [[nodiscard]] QChar separator() const { return m_separator; }

    QStringList next()
    {
        m_rowLine = m_line;
        QStringList cells;
        QString cell;
        for (; !atEnd() && (m_quoted || m_text[m_at] != '\n'); ++m_at) {
            const QChar character = m_text[m_at];
            m_line += character == '\n' ? 1 : 0;
            if (m_quoted && m_text.sliced(m_at).startsWith(u"\"\""))
                cell += m_text[m_at++];
            else if (character == '"' && (m_quoted || QStringView(cell).trimmed().isEmpty()))
                m_quoted = !m_quoted;
            else if (character == m_separator && !m_quoted)
                cells << std::exchange(cell, {}).trimmed();
            else
                cell += character;
        }
        ++m_at;
        ++m_line;
        return cells << cell.trimmed();
    }

private:
    QStringView m_text;
    QChar m_separator;
    qsizetype m_at = 0;
    int m_line = 1;
    int m_rowLine = 0;
    bool m_quoted = false;
};

/// Places in a row; -1 for a column that the table lacks.
struct TableColumns {
    std::array<qsizetype, 4> channels{-1, -1, -1, -1};
    qsizetype hex = -1;
    qsizetype value = -1;
    qsizetype name = -1;

    [[nodiscard]] bool hasChannels() const { return std::min({channels[0], channels[1], channels[2]}) >= 0; }
};

/// Nothing unless the row is a header that names a colour.
std::optional<TableColumns> columnsOfHeader(QStringList header)
{
    // A column that is taken is blanked, so that the others remain.
    const auto take = [&](const QStringList &words, qsizetype only = -1) -> qsizetype {
        for (const QString &word : words) {
            for (qsizetype index = 0; index < header.size(); ++index) {
                if ((only < 0 || index == only) && header[index].compare(word, Qt::CaseInsensitive) == 0) {
                    header[index].clear();
                    return index;
                }
            }
        }
        return -1;
    };
    const QStringList whole = header;
    TableColumns columns{{take({"red", "r"}), take({"green", "g"}), take({"blue", "b"}), -1}};
    if (columns.hasChannels())
        columns.channels[3] = take({"alpha", "a"}, columns.channels[2] + 1);
    else
        header = whole;
    columns.hex = take({"hex", "color", "colour"});
    if (!columns.hasChannels() && columns.hex < 0)
        return {};
    columns.value = take({"value"});
    columns.name = take({"name"});
    for (qsizetype index = 0; index < header.size(); ++index) {
        if (!header[index].isEmpty() && columns.value < 0)
            columns.value = index;
        else if (!header[index].isEmpty() && columns.name < 0)
            columns.name = index;
    }
    if (columns.value < 0)
        columns.value = columns.name;
    return columns;
}

/// Where semicolons split the cells, a comma is the decimal point.
Json valueOfCell(const QString &cell, QChar separator)
{
    static const QRegularExpression number(R"(^[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?$)");
    const QString digits = separator == ';' ? QString(cell).replace(',', '.') : cell;
    if (!number.match(digits).hasMatch())
        return cell.toStdString();
    bool fits = false;
    if (const qint64 whole = digits.toLongLong(&fits); fits)
        return whole;
    const double real = digits.toDouble(&fits);
    return fits ? numberJson(real) : Json(cell.toStdString());
}

Result<QRgb> colorOfRow(const QStringList &cells, const TableColumns &columns, const TableRows &rows,
                        const QString &file)
{
    if (!columns.hasChannels()) {
        if (const std::optional<QRgb> color = colorOfHexText(cells.value(columns.hex)))
            return *color;
        return fail(file, rows.line(), Tr::tr("\"%1\" is not a colour").arg(cells.value(columns.hex).left(60)),
                    Tr::tr("write it as #rrggbb, so that a spreadsheet keeps its zeros"));
    }
    std::array<int, 4> channels{};
    for (size_t index = 0; index < channels.size(); ++index) {
        const QString cell = cells.value(columns.channels[index]);
        const std::optional<int> channel =
            index == 3 && cell.isEmpty() ? 255 : wholeNumber(valueOfCell(cell, rows.separator()), 0, 255);
        if (!channel)
            return fail(file, rows.line(), Tr::tr("\"%1\" is not a number from 0 to 255").arg(cell.left(60)));
        channels[index] = *channel;
    }
    return qRgba(channels[0], channels[1], channels[2], channels[3]);
}

Result<Legend> readTableRows(TableRows &rows, const TableColumns &columns, const QString &file, Diagnostics &warnings)
{
    Legend legend;
    legend.path = file;
    QHash<ColorKey, int> lineOfKey;
    Diagnostics repeats;
    while (!rows.atEnd()) {
        const QStringList cells = rows.next();
        if (rows.hasOpenQuote())
            return fail(file, rows.line(), Tr::tr("a quote is never closed"));
        const Result<QRgb> color = colorOfRow(cells, columns, rows, file);
        const bool isComment = cells.first().startsWith('#') && (columns.hex != 0 || cells.first().startsWith("# "));
        if (!color && (isComment || std::ranges::all_of(cells, &QString::isEmpty) || columnsOfHeader(cells)))
            continue;
        TW_TRY(color);
        const ColorKey key = ColorKey::ofColor(*color);
        if (const int first = lineOfKey.value(key); first > 0) {
            repeats.push_back(warning(
                file, rows.line(),
                Tr::tr("the colour %1 is on line %2 already, so this row is skipped").arg(key.toString()).arg(first)));
            continue;
        }
        lineOfKey.insert(key, rows.line());
        LegendEntry entry{.key = key, .name = cells.value(columns.name)};
        if (columns.value < 0)
            entry.value = legend.entries.size();
        else if (!cells.value(columns.value).isEmpty())
            entry.value = valueOfCell(cells[columns.value], rows.separator());
        legend.entries.push_back(std::move(entry));
    }
    if (const int more = static_cast<int>(repeats.size()) - 1; more > 0)
        repeats.front().remedy = Tr::tr("so are %n more", nullptr, more);
    if (!repeats.empty())
        warnings.push_back(repeats.front());
    return legend;
}

} // namespace

Result<Legend> parseLegendTable(const QString &text, const QString &file, Diagnostics &warnings)
{
    constexpr int mostTitleRows = 50;
    const QString plain = withLfLineEnds(text);
    std::array<TableRows, 3> readings{{{plain, ','}, {plain, ';'}, {plain, '\t'}}};
    for (int row = 0; row <= mostTitleRows; ++row) {
        for (TableRows &rows : readings) {
            if (const std::optional<TableColumns> columns = columnsOfHeader(rows.next()))
                return readTableRows(rows, *columns, file, warnings);
        }
    }
    return fail(file, 1, Tr::tr("this table has no header that names a colour"),
                Tr::tr("name the columns red, green and blue, or one of them color"));
}

} // namespace tw
