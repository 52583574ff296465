#pragma once

#include "core/level/cells/cell_image.h"
#include "core/level/level_object.h"

#include <QList>
#include <QStringList>

#include <variant>

namespace tw {

/// Stays with a layer through renaming and reordering. It is not stored in files.
using LayerId = int;

/// How rules are applied on one layer.
struct RuleOptions {
    int seed = 0;
    QStringList groups; ///< The optional groups that apply.

    bool operator==(const RuleOptions &) const = default;
};

struct CellLayer {
    CellImage image;
    QString imagePath;       ///< Resolved; empty until it is first saved.
    QString legendPath;      ///< Resolved; empty for the level's legend.
    QString part;            ///< The layer of an Aseprite or OpenRaster file; empty for the whole image.
    RuleOptions ruleOptions; ///< For its legend's rules.

    bool operator==(const CellLayer &) const = default;
};

struct ObjectLayer {
    /// In file order. A copy of the layer shares the list, and a changed copy shares the objects that it left alone.
    QList<ObjectPtr> objects;

    bool operator==(const ObjectLayer &other) const;
};

struct PictureLayer {
    QString picturePath; ///< Resolved.
    Qt::Orientations repeat;

    bool operator==(const PictureLayer &) const = default;
};

/// Tiles that rules draw from the values of a cell layer.
struct RulesLayer {
    LayerId source = 0; ///< See Level::sourceOf().
    QString rulesPath;  ///< Resolved.
    RuleOptions ruleOptions;

    bool operator==(const RulesLayer &) const = default;
};

struct LevelLayer {
    LayerId id = 0;
    QString name;
    std::variant<CellLayer, ObjectLayer, PictureLayer, RulesLayer> content;
    bool visible = true;
    bool locked = false;
    double opacity = 1;
    QPoint offset; ///< In pixels.
    QPointF parallax{1, 1};
    Json properties = Json::object();
    Json unknownFields = Json::object();
    JsonComments comments;
    SourceLine line;

    /// Null for a layer of another kind.
    template <typename Content>
    [[nodiscard]] const Content *as() const
    {
        return std::get_if<Content>(&content);
    }
    template <typename Content>
    [[nodiscard]] Content *as()
    {
        return std::get_if<Content>(&content);
    }

    bool operator==(const LevelLayer &) const = default;
};

/// A stack of layers, of which a bare image is the one-layer case. Copies are cheap.
struct Level {
    std::vector<LevelLayer> layers; ///< Back to front.
    LayerId mainLayer = 0;          ///< Always a cell layer. It gives the level its size.
    QString legendPath;             ///< Resolved; empty to look for one.
    Json properties = Json::object();
    Json unknownFields = Json::object();
    JsonComments comments; ///< Those of no layer or object.
    LayerId lastLayerId = 0;
    ObjectId lastObjectId = 0; ///< The highest that was ever used.
    SourceLine legendLine;

    /// One layer, named `ground`.
    static Level ofImage(CellImage image, const QString &imagePath = {});

    /// -1 and null if there is no such layer.
    [[nodiscard]] int indexOf(LayerId id) const;
    [[nodiscard]] const LevelLayer *layer(LayerId id) const;
    [[nodiscard]] LevelLayer *layer(LayerId id);
    [[nodiscard]] const LevelLayer *layerNamed(const QString &name) const;

    /// `id` is that of a cell layer.
    [[nodiscard]] const CellImage &image(LayerId id) const { return layer(id)->as<CellLayer>()->image; }
    [[nodiscard]] CellImage &image(LayerId id) { return layer(id)->as<CellLayer>()->image; }
    [[nodiscard]] const CellImage &mainImage() const { return image(mainLayer); }
    [[nodiscard]] QSize size() const { return mainImage().size(); }

    /// Back to front.
    [[nodiscard]] std::vector<LayerId> cellLayers() const;
    /// The cell layer that rules read: the main one if theirs is gone.
    [[nodiscard]] LayerId sourceOf(const RulesLayer &rules) const
    {
        return layer(rules.source) ? rules.source : mainLayer;
    }

    /// Calls `visit(layer, object)` for each placed object, back to front.
    template <typename Visit>
    void forEachPlaced(Visit &&visit) const
    {
        for (const LevelLayer &each : layers) {
            if (const auto *placed = each.as<ObjectLayer>()) {
                for (const ObjectPtr &object : placed->objects)
                    visit(each, object);
            }
        }
    }

    /// Gives the layer a new id, and returns that.
    LayerId insertLayer(int index, LevelLayer added);

    bool operator==(const Level &) const = default;
};

} // namespace tw
