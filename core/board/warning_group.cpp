#include "core/board/warning_group.h"

#include "core/base/tr.h"

namespace tw {
namespace {

constexpr int mostOfAKind = 20;

} // namespace

QString placeText(QPoint place)
{
    return QString("(%1, %2)").arg(place.x()).arg(place.y());
}

WarningGroup::~WarningGroup()
{
    if (m_count > mostOfAKind)
        m_to.push_back(warning(m_file, Tr::tr("%n more problem(s) of the same kind", nullptr, m_count - mostOfAKind)));
}

void WarningGroup::add(QPoint place, const QString &cause, const QString &remedy)
{
    if (++m_count > mostOfAKind)
        return;
    m_to.push_back(warning(m_file, cause, remedy));
    m_to.back().place = place;
}

} // namespace tw
