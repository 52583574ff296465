#pragma once

#include "ui/legend/legend_document.h"

#include <QElapsedTimer>

namespace tw {

/// Exchanges a stretch of a legend's entries, its settings, or both. Other tabs edit the same legend, so the step is
/// skipped, with a notice, if what it would replace is no longer there.
class LegendCommand : public QUndoCommand {
public:
    LegendCommand(std::shared_ptr<LegendDocument> document, Document &owner, const QString &text, const Legend &after,
                  QString mergeKey);

    void undo() override { exchange(m_after, m_before); }
    void redo() override { exchange(m_before, m_after); }
    [[nodiscard]] int id() const override;
    bool mergeWith(const QUndoCommand *other) override;

private:
    struct Part {
        std::vector<LegendEntry> entries;
        std::optional<LegendSettings> settings;

        bool operator==(const Part &) const = default;
    };

    [[nodiscard]] std::optional<Legend> exchanged(const Part &from, const Part &to) const;
    void exchange(const Part &from, const Part &to);

    std::shared_ptr<LegendDocument> m_document;
    Document &m_owner;
    Part m_before;
    Part m_after;
    qsizetype m_position = 0;
    QString m_mergeKey;
    QElapsedTimer m_sinceEdit;
};

} // namespace tw
