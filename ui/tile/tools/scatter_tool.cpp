#include "ui/tile/tools/scatter_tool.h"

#include "core/base/tr.h"
#include "ui/document/workspace.h"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QPainterPath>
#include <QSpinBox>

#include <algorithm>
#include <cmath>

namespace tw {

ScatterTool::ScatterTool(TileDocument &document, const Placement &placement, ToolHost &host, Choices choices)
    : m_document(document), m_placement(placement), m_host(host), m_choices(std::move(choices))
{
    m_settings.radius = std::clamp(document.tile().size.width() / 8, 4, 1000);
}

QWidget *ScatterTool::makeOptions()
{
    auto *options = new QWidget;
    auto *row = new QHBoxLayout(options);
    row->setContentsMargins(6, 0, 0, 0);
    const auto addNumber = [&](const QString &label, int &value, int highest, const QString &suffix) {
        auto *field = new QSpinBox;
        field->setObjectName(label);
        field->setAccessibleName(label);
        field->setRange(1, highest);
        field->setSuffix(suffix);
        field->setValue(value);
        QObject::connect(field, &QSpinBox::valueChanged, field, [&value](int chosen) { value = chosen; });
        row->addWidget(new QLabel(label));
        row->addWidget(field);
    };
    addNumber(Tr::tr("Radius"), m_settings.radius, 2000, {});
    addNumber(Tr::tr("Density"), m_density, 100, "%");
    addNumber(Tr::tr("Seed"), m_seed, 9999, {});
    auto *flip = new QCheckBox(Tr::tr("Random flip"));
    flip->setChecked(m_settings.flip);
    QObject::connect(flip, &QCheckBox::toggled, flip, [this](bool on) { m_settings.flip = on; });
    row->addWidget(flip);
    return options;
}

QString ScatterTool::hint() const
{
    return Tr::tr("Drag: scatter the groups chosen in the library · Right button: remove them");
}

/// From a quarter of the art's width at full density to twice its width at none.
int ScatterTool::spacingFor(const std::vector<Identifier> &choices) const
{
    constexpr size_t samples = 4;
    double width = 0;
    for (size_t i = 0; i < samples; ++i)
        width += m_document.art()
                     .piece({AssetKind::Element, choices[i * choices.size() / samples]})
                     .sprite->bounds()
                     .width();
    return std::max(2, qRound(width / samples * 2 * std::pow(1.0 / 8, m_density / 100.0)));
}

void ScatterTool::press(const PointerEvent &event)
{
    m_settings.choices = m_choices();
    if (m_settings.choices.empty()) {
        m_document.notices().show({"scatter", Notice::Tone::Information,
                                   Tr::tr("Choose one or more groups of elements in the library, then scatter them.")});
        return;
    }
    m_document.notices().close("scatter");
    m_settings.spacing = spacingFor(m_settings.choices);
    m_settings.layer = m_placement.layerFor(m_document.tile(), m_settings.choices.front());
    if (event.button == Qt::LeftButton)
        m_document.setLayerState(m_settings.layer, {});
    // The same stroke on the same tile gives the same elements, and the next stroke gives others.
    m_random = Random(mixBits(m_seed) + m_document.tile().elements.size());
    m_document.select({});
    m_document.gesture().begin();
    m_lastDab = event.position;
    TileState state{m_document.tile()};
    dab(state, event.button);
    m_document.gesture().preview(state);
}

void ScatterTool::drag(const PointerEvent &event)
{
    constexpr int mostDabs = 64;
    movePointer(event.position);
    if (!m_document.gesture().isOpen())
        return;
    const QLineF way(m_lastDab, event.position);
    const double stride = std::max({m_settings.radius / 2.0, 1.0, way.length() / mostDabs});
    TileState state{m_document.tile()};
    for (int i = 1; i * stride <= way.length(); ++i) {
        m_lastDab = way.pointAt(i * stride / way.length());
        dab(state, event.button);
    }
    m_document.gesture().preview(state);
}

void ScatterTool::dab(TileState &state, Qt::MouseButton button)
{
    TileArt &art = m_document.art();
    if (button == Qt::LeftButton) {
        addElements(state.tile, scatter(state.tile, art, m_settings, pixelAt(m_lastDab), m_random));
        return;
    }
    std::erase_if(state.tile.elements, [&](const Element &element) {
        const TileDocument::LayerState layer = m_document.layerState(element.layer);
        return !layer.hidden && !layer.locked &&
               QLineF(art.foot(element) + state.tile.elementOffset, m_lastDab).length() <= m_settings.radius &&
               std::ranges::any_of(m_settings.choices, [&](const Identifier &id) {
                   return sameName(id.group, element.id.group) && sameName(id.pack, element.id.pack);
               });
    });
}

void ScatterTool::release(const PointerEvent &event)
{
    m_document.gesture().commit(event.button == Qt::LeftButton ? Tr::tr("Scatter") : Tr::tr("Remove Elements"));
}

void ScatterTool::cancel()
{
    m_document.gesture().rollBack();
}

void ScatterTool::hover(const PointerEvent &event)
{
    movePointer(event.position);
}

void ScatterTool::leave()
{
    m_pointer.reset();
    m_host.repaintAll();
}

void ScatterTool::movePointer(std::optional<QPointF> position)
{
    const QPointF reach(m_settings.radius, m_settings.radius);
    for (const std::optional<QPointF> &centre : {std::exchange(m_pointer, position), position}) {
        if (centre)
            m_host.repaintArea({*centre - reach, *centre + reach});
    }
}

void ScatterTool::paint(QPainter &painter, const View & /*view*/)
{
    if (!m_pointer)
        return;
    QPainterPath circle;
    circle.addEllipse(*m_pointer, m_settings.radius, m_settings.radius);
    drawOutline(painter, circle);
}

} // namespace tw
