#pragma once

#include "ui/art/art_loader.h"
#include "ui/legend/legend_document.h"

namespace tw {

/// A level's or a board's hold on a legend: it follows the legend's edits and keeps its art loaded.
class LegendBinding : public QObject {
    Q_OBJECT

public:
    /// `owner` lists the legend among its companions, and emits stateChanged() when it is exchanged.
    LegendBinding(Document &owner, const std::shared_ptr<LegendDocument> &legend);

    /// Never null.
    [[nodiscard]] const std::shared_ptr<LegendDocument> &document() const { return m_legend; }
    [[nodiscard]] const Legend &legend() const { return m_legend->legend(); }
    [[nodiscard]] const std::shared_ptr<const Matcher> &matcher() const { return m_legend->matcher(); }
    [[nodiscard]] const ArtLoader &art() const { return m_art; }
    [[nodiscard]] ArtLoader &art() { return m_art; }
    /// From reading the legend and its art.
    [[nodiscard]] Diagnostics diagnostics() const;

    /// Exchanges the legend, with no undo step.
    void bind(const std::shared_ptr<LegendDocument> &legend);

signals:
    /// The legend was edited or exchanged. art() already has its entries.
    void changed();
    void artLoaded();
    /// It was exchanged, saved, moved or first modified.
    void fileChanged();

private:
    void attach();
    void follow();

    Document &m_owner;
    std::shared_ptr<LegendDocument> m_legend;
    ArtLoader m_art;
};

} // namespace tw
