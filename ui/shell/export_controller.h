#pragma once

#include "ui/document/document.h"
#include "ui/document/latest_job.h"

#include <QTimer>

#include <mutex>

namespace tw {

/// A tab's Export, Export As and Export on Change.
class ExportController : public QObject {
public:
    ExportController(std::shared_ptr<Document> document, QWidget *editor);

    /// To the last target; at first, beside the document.
    void exportAgain();
    /// With an extension, offers that format only.
    void exportAs(const QString &extension = {});

    [[nodiscard]] bool isFollowing() const { return m_following; }
    void setFollowing(bool following);
    /// The tab is about to close. What Export on Change wrote ends up as what is saved, without discarded edits.
    void close(const std::vector<std::shared_ptr<Document>> &otherTabs);

private:
    [[nodiscard]] QString defaultTarget(const QString &extension) const;
    [[nodiscard]] QString lastTarget() const;
    /// Empty if the user backs out.
    QString settleTarget();
    QString askTarget(const QString &extension);
    void exportTo(const QString &target);
    void follow();
    void finish(const QString &target, const Diagnostics &diagnostics);
    [[nodiscard]] Exporter guardedExporter(const QString &target) const;

    std::shared_ptr<Document> m_document;
    QWidget *m_editor;
    QString m_untitledTarget;
    bool m_following = false;
    bool m_followedUnsavedWork = false;
    std::shared_ptr<std::mutex> m_turn = std::make_shared<std::mutex>();
    LatestJob m_inBackground;
    QTimer m_pause;
};

} // namespace tw
