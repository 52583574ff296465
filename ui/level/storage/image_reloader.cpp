#include "ui/level/storage/image_reloader.h"

#include "core/base/files/file_io.h"
#include "core/base/tr.h"
#include "core/level/file/load_level.h"
#include "ui/document/workspace.h"
#include "ui/level/document/level_document.h"
#include "ui/level/storage/level_reading.h"
#include "ui/level/storage/level_storage.h"

#include <QApplication>
#include <QFileInfo>
#include <QLocale>

#include <algorithm>

namespace tw {
namespace {

constexpr const char *layerImageNotice = "layer image";

template <typename Findings>
QString namesOfImages(const Findings &findings)
{
    QStringList names;
    for (const auto &finding : findings)
        names << QFileInfo(finding.cells.imagePath).fileName();
    names.removeDuplicates();
    return QLocale().createSeparatedList(names);
}

} // namespace

ImageReloader::ImageReloader(LevelDocument &document, ImageFiles &images)
    : m_document(document), m_images(images), m_job(document.workspace().jobs())
{
    m_retry.setSingleShot(true);
    m_retry.setInterval(200);
    connect(&m_retry, &QTimer::timeout, this, &ImageReloader::look);
}

QStringList ImageReloader::watchedPaths() const
{
    QStringList paths;
    for (const auto &[id, file] : m_images) {
        // The document's own file is followed as any document's is.
        if (m_document.level().layer(id) != nullptr && !file.path().isEmpty() && file.path() != m_document.path())
            paths << file.path();
    }
    return paths;
}

void ImageReloader::look()
{
    const QStringList watched = watchedPaths();
    Findings candidates;
    for (const auto &[id, file] : m_images) {
        if (const LevelLayer *layer = m_document.level().layer(id); layer != nullptr && watched.contains(file.path()))
            candidates.push_back({id, *layer->as<CellLayer>(), file.digest()});
    }
    if (!candidates.empty())
        m_job.start(
            {}, [candidates](Progress &progress) { return readChanged(candidates, progress); },
            [this](const Findings &findings) { react(findings); });
}

ImageReloader::Findings ImageReloader::readChanged(Findings candidates, Progress &progress)
{
    for (Finding &each : candidates) {
        const Result<QByteArray> bytes = readFile(each.cells.imagePath);
        each.digest = bytes ? digestOf(*bytes) : QByteArray();
        if (bytes && each.digest == each.knownDigest)
            continue;
        const Result<CellImage> image =
            bytes.and_then([&](const QByteArray &read) { return decodeLayerImage(read, each.cells, progress); });
        if (image)
            each.cells.image = *image;
        else
            each.failure = image.error();
    }
    std::erase_if(candidates, [](const Finding &each) { return !each.failure && each.digest == each.knownDigest; });
    return candidates;
}

void ImageReloader::react(const Findings &findings)
{
    const auto isStale = [this](const Finding &each) {
        return m_document.level().layer(each.layer) == nullptr || m_images.at(each.layer).digest() != each.knownDigest;
    };
    // A reload must not pull the document from under a gesture, a dialog or a save.
    if (m_document.gesture().isOpen() || m_document.workspace().jobs().isWaiting() ||
        QApplication::activeModalWidget() != nullptr || std::ranges::any_of(findings, isStale)) {
        m_retry.start();
        return;
    }
    const Result<Level> level = levelWith(findings);
    if (!level) {
        tellOfFailure(level.error());
        return;
    }
    forgetTrouble();
    const auto hasEdits = [this](const Finding &each) {
        return !m_images.at(each.layer).holds(m_document.level().image(each.layer));
    };
    if (std::ranges::any_of(findings, hasEdits))
        askWhichToKeep(findings);
    else if (!findings.empty())
        take(findings);
}

Result<Level> ImageReloader::levelWith(const Findings &findings) const
{
    Level level = m_document.level();
    for (const Finding &each : findings) {
        if (each.failure)
            return fail(*each.failure);
        if (level.layer(each.layer) != nullptr)
            level.image(each.layer) = each.cells.image;
    }
    for (const Finding &each : findings) {
        if (level.layer(each.layer) != nullptr)
            level.image(each.layer) = m_document.atLegendScale(level, each.layer);
    }
    TW_TRY(checkLayerSizes(m_document.legends().loaded(level)));
    return level;
}

void ImageReloader::take(const Findings &findings)
{
    const Result<Level> level = levelWith(findings);
    if (!level) {
        tellOfFailure(level.error());
        return;
    }
    for (const Finding &each : findings) {
        if (level->layer(each.layer) != nullptr)
            m_images.insert_or_assign(each.layer,
                                      ImageFile(each.cells.imagePath, level->image(each.layer), each.digest));
    }
    m_document.showReloaded(*level, namesOfImages(findings));
    m_document.storage().follow();
    m_document.workspace().announce(Tr::tr("Reloaded %1").arg(namesOfImages(findings)));
}

void ImageReloader::forgetTrouble()
{
    m_failedLooks = 0;
    m_document.notices().close(layerImageNotice);
    if (std::exchange(m_hasLostAny, false))
        m_document.storage().follow();
}

void ImageReloader::tellOfFailure(const Diagnostic &failure)
{
    // A file may be half written, or a paint program may be resizing the layers one by one.
    constexpr int patienceInLooks = 5;
    if (++m_failedLooks < patienceInLooks) {
        m_retry.start();
        return;
    }
    m_failedLooks = 0;
    m_hasLostAny = !QFileInfo::exists(failure.file);
    m_document.storage().follow();
    m_document.notices().show(
        {layerImageNotice, Notice::Tone::Warning,
         m_hasLostAny
             ? Tr::tr("%1 was deleted or moved. Saving writes it again.").arg(QFileInfo(failure.file).fileName())
             : Tr::tr("An image changed on disk but was not reloaded. %1").arg(describe(failure))});
}

void ImageReloader::askWhichToKeep(const Findings &findings)
{
    const auto keepMine = [this, findings] {
        for (const Finding &each : findings) {
            ImageFile &file = m_images.at(each.layer);
            if (m_document.level().layer(each.layer) != nullptr && !file.holds(m_document.level().image(each.layer)))
                file.markDiffering(each.digest);
        }
        look();
    };
    m_document.notices().show(
        {layerImageNotice,
         Notice::Tone::Warning,
         Tr::tr("%1 was changed by another program.").arg(namesOfImages(findings)),
         {{Tr::tr("Reload"), [this, findings] { take(findings); }}, {Tr::tr("Keep mine"), keepMine}}});
}

} // namespace tw
