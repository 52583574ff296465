#pragma once

#include "ui/legend/legend_document.h"
#include "ui/legend/legend_patch.h"

#include <QElapsedTimer>

namespace tw {

/// Exchanges a stretch of a legend's entries, its settings, or both. Other tabs edit the same legend, so the step is
/// skipped, with a notice, if what it would replace is no longer there.
class LegendCommand : public QUndoCommand {
public:
    LegendCommand(std::shared_ptr<LegendDocument> document, Document &owner, const QString &text, const Legend &after,
                  QString mergeKey);

    void undo() override { apply(false); }
    void redo() override { apply(true); }
    [[nodiscard]] int id() const override;
    bool mergeWith(const QUndoCommand *other) override;

private:
    void apply(bool forwards);

    std::shared_ptr<LegendDocument> m_document;
    Document &m_owner;
    LegendPatch m_patch;
    QString m_mergeKey;
    QElapsedTimer m_sinceEdit;
};

} // namespace tw
