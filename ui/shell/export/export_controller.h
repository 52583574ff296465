#pragma once

#include "ui/document/document.h"
#include "ui/document/latest_job.h"
#include "ui/shell/export/export_choice.h"

#include <QTimer>

#include <mutex>
#include <optional>

namespace tw {

/// A tab's Export, Export As and Export on Change.
class ExportController : public QObject {
public:
    ExportController(std::shared_ptr<Document> document, QWidget *editor);

    /// To the last target; at first, beside the document.
    void exportAgain();
    /// Through the export dialog.
    void exportAs();
    /// Asks only for the file.
    void exportIn(const ExportFormat &format);

    [[nodiscard]] bool isFollowing() const { return m_following; }
    void setFollowing(bool following);
    /// The tab is about to close. What Export on Change wrote ends up as what is saved, without discarded edits.
    void close(const std::vector<std::shared_ptr<Document>> &otherTabs);

private:
    [[nodiscard]] ExportChoice lastChoice() const;
    /// These give no target if the user backs out.
    ExportChoice settleChoice();
    ExportChoice askChoice();
    ExportChoice askTarget(const ExportFormat &format);
    void exportTo(const ExportChoice &choice);
    void follow();
    void finish(const ExportChoice &choice, const Diagnostics &diagnostics);
    [[nodiscard]] Exporter guardedExporter(const ExportChoice &choice) const;

    std::shared_ptr<Document> m_document;
    QWidget *m_editor;
    std::optional<ExportChoice> m_whileUntitled;
    bool m_following = false;
    bool m_followedUnsavedWork = false;
    std::shared_ptr<std::mutex> m_turn = std::make_shared<std::mutex>();
    LatestJob m_inBackground;
    QTimer m_pause;
};

} // namespace tw
