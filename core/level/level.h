#pragma once

#include "core/level/cells/cell_image.h"
#include "core/level/level_object.h"

#include <QList>
#include <QStringList>

#include <variant>

namespace tw {

/// Stays with a layer through renaming and reordering. It is not stored in files.
using LayerId = int;

struct CellLayer {
    CellImage image;
    QString imagePath;  ///< Resolved; empty until it is first saved.
    QString legendPath; ///< Resolved; empty for the level's legend.

    bool operator==(const CellLayer &) const = default;
};

struct ObjectLayer {
    /// In file order. A copy of the layer shares the list, and a changed copy shares the objects that it left alone.
    QList<std::shared_ptr<const LevelObject>> objects;

    bool operator==(const ObjectLayer &other) const;
};

struct PictureLayer {
    QString picturePath; ///< Resolved.
    Qt::Orientations repeat;

    bool operator==(const PictureLayer &) const = default;
};

struct LevelLayer {
    LayerId id = 0;
    QString name;
    std::variant<CellLayer, ObjectLayer, PictureLayer> content;
    bool visible = true;
    bool locked = false;
    double opacity = 1;
    QPoint offset; ///< In pixels.
    QPointF parallax{1, 1};
    Json properties = Json::object();
    Json unknownFields = Json::object();
    JsonComments comments;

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
    ObjectId lastObjectId = 0;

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

    /// Gives the layer a new id, and returns that.
    LayerId insertLayer(int index, LevelLayer added);

    bool operator==(const Level &) const = default;
};

} // namespace tw
