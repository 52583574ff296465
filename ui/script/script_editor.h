#pragma once

#include "core/script/completion.h"
#include "core/script/script_runner.h"
#include "ui/document/latest_job.h"
#include "ui/script/script_document.h"
#include "ui/shell/editor.h"

#include <QTimer>

class QPlainTextEdit;

namespace tw {

class ScriptPreview;
class ScriptTextEdit;

class ScriptEditor : public Editor {
public:
    explicit ScriptEditor(const std::shared_ptr<ScriptDocument> &document);

    [[nodiscard]] std::vector<Problem> problems() override;
    void reveal(const Diagnostic &diagnostic) override;
    [[nodiscard]] StatusLine statusLine() const override;
    void shutDown() override;

protected:
    void showEvent(QShowEvent *event) override;

private:
    /// Lines on their way from the running script to the log panel.
    struct PendingLog;

    void addPanels();
    void addCommands();
    void check();
    void start(bool dryRun);
    void finish(const RunReport &report, bool dryRun);
    void flushLog();

    ScriptDocument &m_script;
    ScriptTextEdit *m_text;
    ScriptPreview *m_preview;
    QPlainTextEdit *m_log;
    std::shared_ptr<const ScriptVocabulary> m_vocabulary = std::make_shared<ScriptVocabulary>();
    Diagnostics m_mistakes;
    LatestJob m_listing;
    LatestJob m_check;
    std::optional<quint64> m_previewedSeed;
    std::shared_ptr<Progress> m_running;
    std::shared_ptr<PendingLog> m_pendingLog;
    QTimer m_checkPause;
    QTimer m_logTimer;
};

} // namespace tw
