#pragma once

#include "ui/document/recovery_copy.h"
#include "ui/document/recovery_keeper.h"

namespace tw {

/// Offers, in the notice bar, the work that crashed editors left. What the user neither restores nor discards is
/// offered again at the next start.
class RecoveryOffers : public QObject {
public:
    RecoveryOffers(Workspace &workspace, RecoveryKeeper &keeper);
    ~RecoveryOffers() override;

private:
    void offer(const QString &file);
    void showTrouble(const QString &file, const Diagnostic &cause);
    /// Asks about open documents whose edits the copy would replace, and unmarks the parts to skip. False to stop.
    bool settleNewerEdits(RecoveryCopy &copy) const;
    /// Also restores the copies that hold other parts of one of its edits.
    void restoreWithItsHalves(const QString &chosen);
    Status restore(const QString &file);
    Result<std::shared_ptr<Document>> restorePart(const RecoveryPart &part,
                                                  const std::vector<std::shared_ptr<Document>> &companions);

    Workspace &m_workspace;
    RecoveryKeeper &m_keeper;
    /// Held, so that another editor does not offer the same work.
    std::map<QString, std::unique_ptr<QLockFile>> m_claimed;
};

} // namespace tw
