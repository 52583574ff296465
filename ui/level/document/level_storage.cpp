#include "ui/level/document/level_storage.h"

#include "core/base/tr.h"
#include "ui/level/document/legend_choice.h"
#include "ui/level/document/level_document.h"

namespace tw {

LevelStorage::LevelStorage(LevelDocument &document, const Level &level)
    : m_document(document), m_image(document.path(), level.mainImage())
{
}

const CellImage &LevelStorage::settledImage() const
{
    return m_document.gesture().settled().level.mainImage();
}

void LevelStorage::follow()
{
    if (std::exchange(m_hasEdits, !m_image.holds(m_document.level().mainImage())) != m_hasEdits)
        emit m_document.stateChanged();
}

void LevelStorage::rescale(LayerId /*layer*/, const CellImage &scaled)
{
    m_image.rescale(scaled, m_hasEdits);
}

void LevelStorage::becameClean(const QString &previousPath)
{
    m_image.markSaved(m_document.path(), settledImage());
    follow();
    m_document.legends().imageWasSaved(m_document.path() != previousPath);
}

Encoder LevelStorage::snapshot(const QString &path) const
{
    return m_image.encoder(settledImage(), path);
}

std::vector<FileType> LevelStorage::saveTypes() const
{
    return cellImageTypes();
}

std::optional<SaveAlternative> LevelStorage::alternativeTo(const QString &path,
                                                           const std::optional<Diagnostic> &failure) const
{
    return m_image.alternativeTo(settledImage(), path, failure);
}

Status LevelStorage::reload(const QByteArray &bytes)
{
    const Result<CellImage> read = decodeCellImage(m_document.workspace(), bytes, m_document.path());
    TW_TRY(read);
    m_image = ImageFile(m_document.path(), *read);
    m_document.reloadImage(m_document.level().mainLayer, *read, m_document.title());
    return {};
}

Encoder LevelStorage::recoverySnapshot() const
{
    return recoveryPngEncoder(settledImage(), m_document.path());
}

QVariantMap LevelStorage::recoveryState() const
{
    QVariantMap state = m_image.recoveryState(settledImage());
    state["legend"] = m_document.legends().ofLevel().document()->path();
    return state;
}

void LevelStorage::applyRecoveryState(const QVariantMap &state)
{
    m_document.show(m_document.withCells(m_image.applyRecoveryState(state)));
}

} // namespace tw
