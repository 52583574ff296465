#include "core/formats/export_job.h"

#include "core/formats/side_files.h"
#include "core/image/image_writer.h"

#include <algorithm>

namespace tw {
namespace {

/// Lets a cancel stop every format, between one piece of its output and the next.
class CancellableSink : public ByteSink {
public:
    CancellableSink(ByteSink &sink, const Progress &progress) : m_sink(sink), m_progress(progress) {}

    Status write(QByteArrayView bytes) override
    {
        TW_TRY(m_progress.check());
        return m_sink.write(bytes);
    }

private:
    ByteSink &m_sink;
    const Progress &m_progress;
};

Status deliverExportFile(const ExportJob &job, const QString &path, const ContentWriter &content)
{
    const ContentWriter cancellable = [&](ByteSink &sink) {
        CancellableSink guarded(sink, job.progress);
        return content(guarded);
    };
    return job.request.deliver ? job.request.deliver(path, cancellable) : writeFile(path, cancellable);
}

Status writeExportFiles(const ExportFiles &files, ExportJob &job, const QStringList &sources)
{
    const ExportRequest &request = job.request;
    if (stopsOutput(job.outcome.diagnostics, request.strict))
        return {};
    const QStringList inputs = sources + job.outcome.dependencies;
    TW_TRY(checkNotAnInput(request.target, inputs));
    QStringList sideFiles;
    for (const auto &[path, content] : files.companions) {
        TW_TRY(checkNotAnInput(path, inputs));
        sideFiles << path;
    }
    TW_TRY(checkSideFiles(request.target, sideFiles));
    append(job.outcome.diagnostics, notesOnSharedSheets(request.target, files));
    // The main file is last, so that a game which reloads on seeing it finds the rest in place.
    for (const auto &[path, content] : files.companions)
        TW_TRY(deliverExportFile(job, path, content));
    return deliverExportFile(job, request.target, files.content);
}

} // namespace

Result<LegendArtPtr> ExportJob::loadArt(const Legend &legend)
{
    LegendArtPtr art = loadLegendArt(legend, request.caches, progress);
    TW_TRY(adopt(art->outcome));
    return art;
}

Status ExportJob::adopt(const Outcome &more)
{
    outcome.dependencies += more.dependencies;
    Diagnostics &met = outcome.diagnostics;
    append(met, more.diagnostics);
    // The caller reports the error that is returned, so that one leaves the list.
    const auto last = std::ranges::find(met.rbegin(), met.rend(), Severity::Error, &Diagnostic::severity);
    if (last == met.rend())
        return {};
    Diagnostic failure = std::move(*last);
    met.erase(std::next(last).base());
    return fail(std::move(failure));
}

ContentWriter pngContent(const QImage &picture)
{
    return [picture](ByteSink &sink) { return sink.write(encodePng(picture, {.marked = true})); };
}

ContentWriter bytesContent(const QByteArray &bytes)
{
    return [bytes](ByteSink &sink) { return sink.write(bytes); };
}

Outcome finishExport(const Result<ExportFiles> &files, ExportJob &job, const QStringList &sources)
{
    if (const Status written = files ? writeExportFiles(*files, job, sources) : fail(files.error()); !written)
        job.outcome.diagnostics.push_back(written.error());
    return std::move(job.outcome);
}

} // namespace tw
