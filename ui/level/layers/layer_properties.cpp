#include "ui/level/layers/layer_properties.h"

#include "core/base/files/paths.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/image/image_reader.h"
#include "core/level/edits/layer_edits.h"
#include "core/level/file/load_level.h"
#include "ui/common/dialogs.h"
#include "ui/fields/field_properties.h"
#include "ui/level/level_editor.h"
#include "ui/panels/property_panel.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QKeyEvent>
#include <QVBoxLayout>

namespace tw {
namespace {

void appendLayerRows(Properties &rows, const Properties &more)
{
    rows.insert(rows.end(), more.begin(), more.end());
}

Status useLegendOnLayer(LevelDocument &document, LayerId id, const QString &path)
{
    Level level = document.level();
    level.layer(id)->as<CellLayer>()->legendPath = canonicalPath(path);
    TW_TRY(document.legends().openThoseOf(level));
    level.image(id) = document.atLegendScale(level, id);
    TW_TRY(checkLayerSizes(document.legends().loaded(level)));
    document.edit(Tr::tr("Change the Layer's Legend"), level);
    return {};
}

Properties cellLayerRows(LevelDocument &document, LayerId id, const CellLayer &cells)
{
    Property legend = Property::path(Tr::tr("Legend"), cells.legendPath, legendFilters(), {})
                          .withBlank(Tr::tr("The level's"))
                          .withTip(Tr::tr("A legend for this layer alone"));
    legend.set = [&document, id](const QVariant &path) {
        const Status used = useLegendOnLayer(document, id, path.toString());
        return used ? QString() : describe(used.error());
    };
    QString image = cells.imagePath.isEmpty() ? Tr::tr("Not saved yet") : QFileInfo(cells.imagePath).fileName();
    if (isReadOnly(cells))
        image = Tr::tr("%1 (read-only)").arg(image);
    return {Property::readOnly(Tr::tr("Image"), image), legend};
}

Properties pictureLayerRows(LevelDocument &document, LayerId id, const PictureLayer &picture)
{
    const auto setPicture = [&document, id](const QString &path) {
        if (!path.isEmpty())
            editLayer(document, id, Tr::tr("Change Picture"),
                      [&](LevelLayer &layer) { layer.as<PictureLayer>()->picturePath = canonicalPath(path); });
    };
    const auto setRepeat = [&document, id](int index) {
        editLayer(document, id, Tr::tr("Change Repeating"),
                  [&](LevelLayer &layer) { layer.as<PictureLayer>()->repeat = Qt::Orientations::fromInt(index); });
    };
    return {Property::path(Tr::tr("Picture"), picture.picturePath, pictureFilters(), setPicture),
            Property::choice(Tr::tr("Repeat"), picture.repeat.toInt(),
                             {Tr::tr("No"), Tr::tr("Across"), Tr::tr("Down"), Tr::tr("Both ways")}, setRepeat)};
}

Properties ownLevelRows(LevelDocument &document)
{
    const Level &level = document.level();
    const ObjectType *type = document.resolved().source().type(u"level");
    const auto edit = [&document](const QString &text, const FieldOwners::Change &change) {
        Level after = document.level();
        change(after.properties);
        document.edit(text, after);
    };
    Properties rows{
        Property::readOnly(Tr::tr("Size"), Tr::tr("%1×%2 cells").arg(level.size().width()).arg(level.size().height())),
        Property::heading(Tr::tr("Properties for the game"))};
    appendLayerRows(rows, fieldProperties({type != nullptr ? std::optional(*type) : std::nullopt,
                                           {level.properties},
                                           document.path(),
                                           edit,
                                           [](std::string_view) { return false; }}));
    if (type == nullptr)
        rows.push_back(Property::note(Tr::tr("An object type named \"level\" gives them types and defaults.")));
    return rows;
}

class LivePropertiesDialog : public QDialog {
public:
    using QDialog::QDialog;

protected:
    /// Enter ends a field, and must not press whichever button comes first.
    void keyPressEvent(QKeyEvent *event) override
    {
        if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
            QDialog::keyPressEvent(event);
    }
};

void showLiveProperties(LevelEditor &editor, const QString &title, const std::function<Properties()> &rows)
{
    LivePropertiesDialog dialog(&editor);
    dialog.setWindowTitle(title);
    auto *panel = new PropertyPanel(rows);
    QObject::connect(&editor.level(), &Document::changed, panel, &PropertyPanel::refresh);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::accept);
    auto *layout = new QVBoxLayout(&dialog);
    layout->addWidget(panel);
    layout->addWidget(buttons);
    dialog.resize(380, 400);
    dialog.exec();
}

} // namespace

void editLayer(LevelDocument &document, LayerId layer, const QString &text,
               const std::function<void(LevelLayer &)> &change, bool merges)
{
    Level level = document.level();
    if (level.layer(layer) == nullptr)
        return;
    change(*level.layer(layer));
    document.edit(text, level, merges ? text + QString::number(layer) : QString());
}

QString renameLayer(LevelDocument &document, LayerId layer, const QString &name)
{
    const QString wanted = name.trimmed();
    if (wanted.isEmpty())
        return Tr::tr("A layer needs a name");
    if (const LevelLayer *other = document.level().layerNamed(wanted); other != nullptr && other->id != layer)
        return Tr::tr("Another layer is called \"%1\"").arg(wanted);
    editLayer(document, layer, Tr::tr("Rename Layer"), [&](LevelLayer &edited) { edited.name = wanted; });
    return {};
}

void moveLayerTo(LevelDocument &document, LayerId layer, int index)
{
    Level level = document.level();
    moveLayer(level, layer, index);
    document.edit(Tr::tr("Move Layer"), level);
}

void setLayerOpacity(LevelDocument &document, LayerId layer, int percent)
{
    editLayer(
        document, layer, Tr::tr("Change Opacity"), [&](LevelLayer &edited) { edited.opacity = percent / 100.0; }, true);
}

void toggleLayerShown(LevelDocument &document, LayerId layer)
{
    editLayer(document, layer, document.level().layer(layer)->visible ? Tr::tr("Hide Layer") : Tr::tr("Show Layer"),
              [](LevelLayer &edited) { edited.visible = !edited.visible; });
}

void toggleLayerLocked(LevelDocument &document, LayerId layer)
{
    editLayer(document, layer, document.level().layer(layer)->locked ? Tr::tr("Unlock Layer") : Tr::tr("Lock Layer"),
              [](LevelLayer &edited) { edited.locked = !edited.locked; });
}

Properties activeLayerProperties(LevelDocument &document)
{
    constexpr int fastestParallax = 1000;
    const LevelLayer &layer = document.activeLayer();
    const LayerId id = layer.id;
    const auto setOffset = [&document, id](QPoint offset) {
        editLayer(document, id, Tr::tr("Shift Layer"), [&](LevelLayer &edited) { edited.offset = offset; }, true);
    };
    const auto setParallax = [&document, id](QPoint percent) {
        editLayer(
            document, id, Tr::tr("Change Parallax"),
            [&](LevelLayer &edited) { edited.parallax = QPointF(percent) / 100; }, true);
    };
    const auto editFields = [&document, id](const QString &text, const FieldOwners::Change &change) {
        editLayer(document, id, text, [&](LevelLayer &edited) { change(edited.properties); });
    };
    Properties rows{Property::checkedText(Tr::tr("Layer name"), layer.name, [&document, id](const QString &name) {
        return renameLayer(document, id, name);
    })};
    if (const auto *cells = layer.as<CellLayer>())
        appendLayerRows(rows, cellLayerRows(document, id, *cells));
    else if (const auto *picture = layer.as<PictureLayer>())
        appendLayerRows(rows, pictureLayerRows(document, id, *picture));
    rows.push_back(Property::integer(Tr::tr("Opacity %"), qRound(layer.opacity * 100), 0, 100,
                                     [&document, id](int percent) { setLayerOpacity(document, id, percent); }));
    rows.push_back(Property::point(Tr::tr("Offset"), layer.offset, -limits::imageSide, limits::imageSide, setOffset)
                       .withTip(Tr::tr("In pixels, across and down")));
    rows.push_back(
        Property::point(Tr::tr("Parallax %"), (layer.parallax * 100).toPoint(), -fastestParallax, fastestParallax,
                        setParallax)
            .withTip(Tr::tr("How fast the layer scrolls, across and down. At 100 it moves with the level, and "
                            "at 0 it stands still.")));
    rows.push_back(Property::heading(Tr::tr("Properties for the game")));
    appendLayerRows(rows, fieldProperties({{}, {layer.properties}, document.path(), editFields, [](std::string_view) {
                                               return false;
                                           }}));
    return rows;
}

void showLayerProperties(LevelEditor &editor)
{
    showLiveProperties(editor, Tr::tr("Layer Properties"), [&editor] { return activeLayerProperties(editor.level()); });
}

void showLevelProperties(LevelEditor &editor)
{
    showLiveProperties(editor, Tr::tr("Level Properties"), [&editor] { return ownLevelRows(editor.level()); });
}

QStringList pictureFilters()
{
    QStringList patterns;
    for (const QString &extension : imageExtensions() + layeredImageExtensions())
        patterns << "*." + extension;
    return {fileFilter(Tr::tr("Pictures"), patterns)};
}

} // namespace tw
