#include "ui/level/document/level_command.h"

#include "ui/level/document/level_document.h"
#include <algorithm>

namespace tw {
namespace {

const CellImage *imageIfAny(const Level &level, LayerId id)
{
    const LevelLayer *layer = level.layer(id);
    return layer != nullptr && layer->as<CellLayer>() != nullptr ? &level.image(id) : nullptr;
}

/// Of the object lists that `stack` does not share with `other`, and roughly of the objects that are new in them.
qsizetype unsharedObjectBytes(const Level &stack, const Level &other)
{
    constexpr qsizetype objectBytes = 400;
    qsizetype total = 0;
    for (const LevelLayer &layer : stack.layers) {
        const auto *placed = layer.as<ObjectLayer>();
        const auto *twin = other.layer(layer.id) != nullptr ? other.layer(layer.id)->as<ObjectLayer>() : nullptr;
        total += qsizetype{sizeof(LevelLayer)};
        if (placed == nullptr || (twin != nullptr && placed->objects.isSharedWith(twin->objects)))
            continue;
        const qsizetype count = placed->objects.size();
        const qsizetype twinCount = twin != nullptr ? twin->objects.size() : 0;
        qsizetype own = std::max<qsizetype>(count - twinCount, 0);
        for (qsizetype index = 0; count == twinCount && index < count; ++index)
            own += placed->objects[index] != twin->objects[index] ? 1 : 0;
        total += count * qsizetype{sizeof(std::shared_ptr<const LevelObject>)} + own * objectBytes;
    }
    return total;
}

} // namespace

LevelCommand::LevelCommand(LevelDocument &document, const QString &text, const LevelState &before, QString mergeKey)
    : UndoStep(text), m_document(document), m_mergeKey(std::move(mergeKey))
{
    const LevelState &after = document.state();
    for (const LayerId id : before.level.cellLayers()) {
        const CellImage &was = before.level.image(id);
        const CellImage *now = imageIfAny(after.level, id);
        if (now == nullptr || was.info != now->info || was.scale != now->scale || was.pixels != now->pixels)
            m_before.images[id] = was;
        else if (RasterPatch patch = was.cells.patchTo(now->cells); !patch.changes.empty())
            m_patches[id] = {std::move(patch), was.scale};
    }
    for (const LayerId id : after.level.cellLayers()) {
        if (imageIfAny(before.level, id) == nullptr || m_before.images.contains(id))
            m_after.images[id] = after.level.image(id);
    }
    if (Level was = withoutImages(before.level), now = withoutImages(after.level); was != now) {
        m_before.stack = std::move(was);
        m_after.stack = std::move(now);
    }
    if (before.selection != after.selection) {
        m_before.selection = before.selection;
        m_after.selection = after.selection;
    }
    if (m_before.stack) {
        m_before.selectedObjects = before.selectedObjects;
        m_after.selectedObjects = after.selectedObjects;
    }
    if (before.activeLayer != after.activeLayer) {
        m_before.activeLayer = before.activeLayer;
        m_after.activeLayer = after.activeLayer;
    }
    m_sinceEdit.start();
}

bool LevelCommand::isWorthAStep(const Level &before, const Level &after)
{
    return withoutImages(before) != withoutImages(after) || std::ranges::any_of(after.cellLayers(), [&](LayerId id) {
               return !looksTheSame(after.image(id), before.image(id)) ||
                      after.image(id).pixels != before.image(id).pixels;
           });
}

void LevelCommand::redo()
{
    if (!std::exchange(m_alreadyShown, false))
        apply(m_after, false);
}

void LevelCommand::apply(const Side &side, bool backwards)
{
    m_document.gesture().rollBack();
    const Level &shown = m_document.level();
    LevelState state = m_document.state();
    if (side.stack)
        state.level = *side.stack;
    for (const LayerId id : state.level.cellLayers()) {
        const auto whole = side.images.find(id);
        const auto patch = m_patches.find(id);
        CellImage image = whole != side.images.end() ? whole->second : shown.image(id);
        if (patch != m_patches.end()) {
            // Another tab may have changed the legend's scale since; the image's size in pixels is still this step's.
            image = *image.rescaled(patch->second.scale, {});
            image.cells.apply(backwards ? patch->second.chunks.reversed() : patch->second.chunks);
        }
        state.level.image(id) = image;
    }
    std::vector<LayerId> layers = state.level.cellLayers();
    std::iter_swap(layers.begin(), std::ranges::find(layers, state.level.mainLayer));
    for (const LayerId id : layers) {
        if (m_document.legends().of(*state.level.layer(id)).legend().scale != autoScale)
            state.level.image(id) = m_document.atLegendScale(state.level, id);
    }
    if (side.selection)
        state.selection = side.selection;
    state.selectedObjects = side.selectedObjects.value_or(state.selectedObjects);
    state.activeLayer = side.activeLayer.value_or(state.activeLayer);
    m_document.show(state);
}

int LevelCommand::id() const
{
    constexpr int levelMergeId = 0x4C56;
    const bool onlyTheStack = m_before.stack && m_patches.empty() && m_before.images.empty() && m_after.images.empty();
    return onlyTheStack && !m_mergeKey.isEmpty() ? levelMergeId : -1;
}

bool LevelCommand::mergeWith(const QUndoCommand *other)
{
    constexpr qint64 mergeWindowMs = 1500;
    const auto *next = dynamic_cast<const LevelCommand *>(other);
    if (next == nullptr || next->m_mergeKey != m_mergeKey || m_sinceEdit.restart() > mergeWindowMs)
        return false;
    m_after.stack = next->m_after.stack;
    m_after.selectedObjects = next->m_after.selectedObjects;
    setObsolete(m_after.stack == m_before.stack);
    return true;
}

qsizetype LevelCommand::bytes() const
{
    qsizetype total = 0;
    for (const auto &[id, patch] : m_patches)
        total += patch.chunks.bytes();
    for (const Side *side : {&m_before, &m_after}) {
        for (const auto &[id, image] : side->images)
            total += image.cells.bytes() + image.pixels.bytes();
    }
    return m_before.stack ? total + unsharedObjectBytes(*m_before.stack, *m_after.stack) : total;
}

void LevelCommand::forget()
{
    m_patches.clear();
    m_before = {};
    m_after = {};
}

} // namespace tw
