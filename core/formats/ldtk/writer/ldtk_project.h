#pragma once

#include "core/art/view/resolved_level.h"
#include "core/formats/ldtk/writer/ldtk_entities.h"
#include "core/formats/ldtk/writer/ldtk_rule_writer.h"
#include "core/formats/ldtk/writer/ldtk_sheet.h"
#include "core/formats/loaded_world.h"

#include <list>

// An LDtk project on its way out: LdtkLevelBuilder fills it, and it writes itself.
namespace tw {

class TextOutput;

/// What the levels that have a layer share.
struct LdtkLayerDefinition {
    /// Layers that agree in all of this share a definition.
    struct Traits {
        QString name;
        std::string type;
        int grid = 16;
        double opacity = 1;
        QPoint offset;
        QPointF parallax{1, 1};
        const LdtkValues *values = nullptr; ///< Of an IntGrid layer.
        QString rules;                      ///< The rule file.
        QString source;                     ///< Of an AutoLayer.
        bool hidesColors = false;

        bool operator==(const Traits &) const = default;
    };

    Traits traits;
    std::string identifier;
    qint64 uid = 0;
    const LdtkSheet *sheet = nullptr;
    const LdtkLayerDefinition *source = nullptr;
    std::optional<LdtkRules> rules;
    bool isMain = false;
};

/// One level's part of a layer.
struct LdtkLayer {
    bool visible = true;
    const ResolvedLayer *cells = nullptr; ///< Of an IntGrid layer.
    const LdtkSheet *sheet = nullptr;
    RuleOptions ruleOptions;
    std::vector<LdtkTile> tiles;
    std::vector<LdtkEntity> entities;
};

struct LdtkLevel {
    ResolvedLevel resolved;
    QString name;
    std::string identifier;
    qint64 uid = 0;
    Json properties;
    std::map<const LdtkLayerDefinition *, LdtkLayer> layers;
    QHash<ObjectId, const LdtkLayerDefinition *> layerOfObject;

    [[nodiscard]] int grid() const { return resolved.grid().cell.width(); }
    /// In cells of this size.
    [[nodiscard]] QSize size(int side) const
    {
        const auto cells = [&](int length) { return static_cast<int>((qint64{length} * grid() + side - 1) / side); };
        return {cells(resolved.grid().size.width()), cells(resolved.grid().size.height())};
    }
};

struct LdtkProject {
    explicit LdtkProject(const QString &file) : ledger(file) {}

    QString name;
    LdtkLedger ledger;
    std::deque<LdtkLevel> levels;
    std::vector<WorldPlace> places;        ///< One for each level.
    std::list<LdtkLayerDefinition> layers; ///< Back to front.
    LdtkNames layerNames;
    std::map<QString, LdtkValues> values;                ///< By the legend's path.
    std::map<std::pair<quint64, int>, LdtkSheet> sheets; ///< By the pieces that they start with, and their side.
    LdtkSheet *objectSheet = nullptr;
    LdtkEntities entities{ledger};
    LdtkFields levelFields;
    LdtkEnums enums;
    Json layerDefinitions; ///< Top first, once all else is settled.

    /// The layer that holds a reference's target, or null.
    [[nodiscard]] std::pair<const LdtkLevel *, const LdtkLayerDefinition *> find(const ObjectRef &ref,
                                                                                 const LdtkLevel &from) const;
    /// The one that starts with these pieces, made if need be. With `keepsColumns`, they lie as on their own sheet.
    LdtkSheet &sheetOf(std::span<const ArtPiece> pieces, int side, bool keepsColumns,
                       const std::shared_ptr<ArtCache> &cache);
    /// After the last level.
    void settle();
    Status write(TextOutput &out) const;
};

} // namespace tw
