#include "core/base/csv_cells.h"

#include "core/base/tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace tw {
namespace {

bool looksLikeFormula(const QString &text)
{
    static const QRegularExpression number(R"(\A[+-]([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?\z)");
    return text.size() >= 2 && QStringView(u"=+-@").contains(text.front()) && !text.contains(number);
}

} // namespace

std::string CsvCells::spell(const QString &text)
{
    QString cell = text;
    if (!m_verbatim && looksLikeFormula(text)) {
        cell.prepend('\'');
        if (m_firstChanged.isEmpty())
            m_firstChanged = text;
    }
    if (std::ranges::any_of(text, [](QChar each) { return QStringView(u",\"\r\n").contains(each); }))
        cell = '"' + cell.replace('"', "\"\"") + '"';
    return cell.toStdString();
}

Diagnostics CsvCells::notes(const QString &file) const
{
    if (m_firstChanged.isEmpty())
        return {};
    return {note(file,
                 Tr::tr("text such as \"%1\" gets a leading ', so that a spreadsheet does not take it for a formula")
                     .arg(m_firstChanged),
                 Tr::tr("use --verbatim to leave it"))};
}

} // namespace tw
