#include "ui/legend/legend_command.h"

#include "core/base/tr.h"

namespace tw {

LegendCommand::LegendCommand(std::shared_ptr<LegendDocument> document, Document &owner, const QString &text,
                             const Legend &after, QString mergeKey)
    : QUndoCommand(text),
      m_document(std::move(document)),
      m_owner(owner),
      m_patch(m_document->legend(), after),
      m_mergeKey(std::move(mergeKey))
{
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
    if (next == nullptr || next->m_mergeKey != m_mergeKey || m_sinceEdit.restart() > mergeWindowMs ||
        !m_patch.extend(next->m_patch))
        return false;
    setObsolete(m_patch.isEmpty());
    return true;
}

void LegendCommand::apply(bool forwards)
{
    if (std::optional<Legend> legend = m_patch.applied(m_document->legend(), forwards)) {
        m_document->setLegend(std::move(*legend));
        return;
    }
    setObsolete(true);
    m_owner.notices().show(
        {"legend step", Notice::Tone::Information,
         Tr::tr("\"%1\" was skipped, because another tab has since changed that part of the legend.").arg(text())});
}

} // namespace tw
