#pragma once

#include "core/level/loaded_level.h"
#include "ui/art/legend_binding.h"
#include "ui/document/latest_job.h"

namespace tw {

/// The legends of an open level: its own, and those that layers name.
class LevelLegends : public QObject {
    Q_OBJECT

public:
    LevelLegends(Document &owner, const std::shared_ptr<LegendDocument> &legend);

    /// It has the types.
    [[nodiscard]] LegendBinding &ofLevel() const { return *m_ofLevel; }
    /// The one that a layer names, else the level's.
    [[nodiscard]] LegendBinding &of(const LevelLayer &layer) const;
    /// The level's first, each once.
    [[nodiscard]] std::vector<LegendBinding *> usedBy(const Level &level) const;
    [[nodiscard]] LoadedLevel loaded(const Level &level) const;

    /// Call before showing a level whose layers name other legends than before.
    Status openThoseOf(const Level &level);
    /// Gives the level another legend, as an undo step. The choice is remembered for a bare image.
    void use(const std::shared_ptr<LegendDocument> &legend);

    /// If the level's legend is a proposed one, it soon gets entries for the level's new colours.
    void extendProposalFor(const Level &level);

    [[nodiscard]] std::vector<std::shared_ptr<Document>> companions(const Level &level) const;
    [[nodiscard]] QStringList dependencies(const Level &level) const;
    void dependenciesChanged(const Level &level);

    /// Notes which legend a bare image has, and says so if it was saved away from it.
    void imageWasSaved(bool moved);

signals:
    void changed();
    void artLoaded();
    /// One was exchanged, saved or moved.
    void fileChanged();

private:
    [[nodiscard]] std::unique_ptr<LegendBinding> bind(const std::shared_ptr<LegendDocument> &legend);
    void remember();
    void tellOfDistantLegend();

    Document &m_owner;
    std::unique_ptr<LegendBinding> m_ofLevel;
    /// By CellLayer::legendPath. They stay when their layer goes, since undo may bring it back.
    std::map<QString, std::unique_ptr<LegendBinding>> m_ofLayers;
    LatestJob m_extending;
};

} // namespace tw
