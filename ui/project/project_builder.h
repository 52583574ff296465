#pragma once

#include "ui/document/latest_job.h"

#include <QTimer>

namespace tw {

class Document;
class ProjectDocument;

/// Builds a project in the background: when asked, and if the user likes after every save.
class ProjectBuilder : public QObject {
public:
    explicit ProjectBuilder(ProjectDocument &project);

    /// With `force`, the cache is not trusted.
    void build(bool force = false);

    [[nodiscard]] bool buildsOnSave() const { return m_buildsOnSave; }
    void setBuildsOnSave(bool builds);

private:
    void follow(Document *document);
    void start(bool force, bool wasAsked);

    ProjectDocument &m_project;
    bool m_buildsOnSave;
    QTimer m_afterSave;
    LatestJob m_job;
};

} // namespace tw
