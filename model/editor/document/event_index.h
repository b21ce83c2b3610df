#pragma once

#include "model/edit/comments.h"
#include "model/project/project.h"

#include <QStringList>

#include <QHash>
#include <set>

namespace befall {

/// The events in the order of the list, kept up edit by edit, so that no view has to go through every file.
class EventIndex {
public:
    struct Entry {
        std::string file;
        FilePtr content;
        QString address;
        QString group;
        QString title;
        QString order; ///< the title, such that 2 sorts before 10

        /// Whether its texts, id, group, pool, tags, notes and `comments` hold all these words, which are in folded
        /// case. `is:draft` and the like ask for a status.
        [[nodiscard]] bool holds(const QStringList& wanted, const QString& comments) const;

        mutable QString words = {}; ///< gathered when first searched
    };
    using Entries = std::vector<std::shared_ptr<const Entry>>;

    void update(const Project& project, const std::vector<std::string>& changed);

    void setThreads(std::vector<Thread> threads);
    [[nodiscard]] const std::vector<Thread>& threads() const { return threads_; }
    /// On this card or string. With `orBelow`, anywhere in its file.
    [[nodiscard]] bool hasOpenComment(const Address& place, bool orBelow = false) const;

    /// By group, then by title.
    [[nodiscard]] const Entries& entries() const { return entries_; }
    [[nodiscard]] Entries matching(const QString& filter) const;
    /// Empty if no event has this id.
    [[nodiscard]] std::string fileOf(const std::string& id) const;
    [[nodiscard]] QStringList groups() const;

private:
    Entries entries_;
    std::vector<Thread> threads_;
    std::set<Address> commented_;
    QHash<QString, QString> commentWords_; ///< by Entry::address, in folded case
    std::unordered_multimap<std::string, std::string> filesById_;
};

/// In folded case, and with its numbers padded to one length.
[[nodiscard]] QString sortKeyOf(const QString& words);

} // namespace befall
