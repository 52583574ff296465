#include "ui/legend/legend_command.h"

#include "core/base/tr.h"

#include <QHash>

#include <algorithm>

namespace tw {

LegendCommand::LegendCommand(std::shared_ptr<LegendDocument> document, Document &owner, const QString &text,
                             const Legend &after, QString mergeKey)
    : QUndoCommand(text), m_document(std::move(document)), m_owner(owner), m_mergeKey(std::move(mergeKey))
{
    const Legend &before = m_document->legend();
    const auto [firstOld, firstNew] = std::ranges::mismatch(before.entries, after.entries);
    const auto [lastOld, lastNew] = std::mismatch(before.entries.rbegin(), std::make_reverse_iterator(firstOld),
                                                  after.entries.rbegin(), std::make_reverse_iterator(firstNew));
    m_position = firstOld - before.entries.begin();
    m_before.entries.assign(firstOld, lastOld.base());
    m_after.entries.assign(firstNew, lastNew.base());
    if (static_cast<const LegendSettings &>(before) != after) {
        m_before.settings = static_cast<const LegendSettings &>(before);
        m_after.settings = static_cast<const LegendSettings &>(after);
    }
    m_sinceEdit.start();
}

int LegendCommand::id() const
{
    constexpr int legendMergeId = 0x4C47;
    return m_mergeKey.isEmpty() ? -1 : legendMergeId;
}

bool LegendCommand::mergeWith(const QUndoCommand *other)
{
    constexpr qint64 mergeWindowMs = 1500;
    const auto *next = dynamic_cast<const LegendCommand *>(other);
    if (next == nullptr || next->m_mergeKey != m_mergeKey || next->m_before != m_after ||
        m_sinceEdit.restart() > mergeWindowMs)
        return false;
    m_after = next->m_after;
    setObsolete(m_after == m_before);
    return true;
}

std::optional<Legend> LegendCommand::exchanged(const Part &from, const Part &to) const
{
    Legend legend = m_document->legend();
    LegendSettings &settings = legend;
    if (from.settings && *from.settings != settings)
        return {};
    settings = to.settings.value_or(settings);

    QHash<ColorKey, qsizetype> staying;
    for (const LegendEntry &entry : legend.entries)
        staying.insert(entry.key, staying.size());
    qsizetype position = from.entries.empty() ? m_position : staying.size();
    for (const LegendEntry &entry : from.entries) {
        const qsizetype index = staying.value(entry.key, -1);
        if (index < 0 || legend.entries[index] != entry)
            return {};
        position = std::min(position, index);
        staying.remove(entry.key);
    }
    if (std::ranges::any_of(to.entries, [&](const LegendEntry &entry) { return staying.contains(entry.key); }))
        return {};
    std::erase_if(legend.entries, [&](const LegendEntry &entry) { return !staying.contains(entry.key); });
    legend.entries.insert(legend.entries.begin() + std::min<qsizetype>(position, std::ssize(legend.entries)),
                          to.entries.begin(), to.entries.end());
    return legend;
}

void LegendCommand::exchange(const Part &from, const Part &to)
{
    if (std::optional<Legend> legend = exchanged(from, to)) {
        m_document->setLegend(std::move(*legend));
        return;
    }
    setObsolete(true);
    m_owner.notices().show(
        {"legend step", Notice::Tone::Information,
         Tr::tr("\"%1\" was skipped, because another tab has since changed that part of the legend.").arg(text())});
}

} // namespace tw
