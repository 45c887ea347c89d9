# The built-in writer's own words. Which entry is used depends on what the scans hold. The wordings within an entry
# mean the same, and take turns so that the stories of one edition do not echo each other.
#
# {who}    the authors: in full the first time, then by surname. {s} makes a verb agree with them.
# {whose}  "Li's"     {paper}  "Li's paper"     {title}  the title in quotation marks
# {claim}  and {note} are a scan's sentence, ready to follow "that"
# {does}   a check's `met` or `unmet` wording from questions.yaml
# {papers} "three arXiv papers on prompt injection"

# Standfirsts. {none} is "neither" or "none", and {strong} counts the papers whose first claim is rated strong.
all share a gap:
  - "Each of {papers} {does}, automated audits say."
  - "{papers} share a weakness, according to automated audits: each {does}."
  - "Automated audits fault {papers} on the same point, saying that each {does}."
all lack something:
  - "Of {papers}, {none} {does}, automated audits find."
  - "{papers} have a gap in common: automated audits say that {none} {does}."
  - "Automated audits of {papers} find that {none} {does}."
none strong:
  - "{papers} call for caution: automated audits say that {none} has strong evidence for its leading claim."
  - "Of {papers}, {none} has strong evidence for its leading claim, automated audits find."
few strong:
  - "Automated audits of {papers} find strong evidence for the leading claim in just {strong}."
  - "The evidence is uneven across {papers}: automated audits rate the leading claim strong in only {strong} of them."
one exception:
  - "Only one of {papers} {does}, automated audits find."
  - "Among {papers}, just one {does}, according to automated audits."
  - "Automated audits of {papers} say that only one {does}."
all strong, one exception:
  - "The leading claims of {papers} hold up well, automated audits say, but only one of the papers {does}."
  - "Automated audits see strong evidence for the leading claims of {papers}, though they find that just one paper {does}."
  - "In {papers}, automated audits see well-supported leading claims. Yet only one paper, they say, {does}."
all strong:
  - "Automated audits find strong evidence for the leading claims of {papers}."
  - "Automated audits give a strong rating to the leading claim in each of {papers}."
some strong:
  - "Automated audits of {papers} find strong evidence for the leading claim in {strong} of them."
  - "In {strong} of {papers}, the leading claim has strong support, automated audits say."
all share a merit:
  - "Each of {papers} {does}, automated audits find."
no angle:
  - "{papers} are set side by side here."
none is audited:
  - "{papers} are set side by side here, though {none} has had its methods audited."

# Who did the work.
credit after the finding:
  - "The work, {title}, is by {who}."
  - "{who} set{s} this out in {title}."
  - "The findings come from {title}, by {who}."
credit on the finding:
  - "{claim}, according to {who}."
  - "{claim}, {who} report{s}."
credit without authors:
  - "The paper is {title}."
credit on the set-up:
  - "{claim}, in a study by {who}."
  - "{claim}, in work by {who}."
credit alone:
  - "{title} is by {who}."
credit in short:
  - "The work is by {who}."
  - "The findings come from a paper by {who}."
earliest:
  - "The earliest paper, {title}, is by {who}."
  - "{title}, by {who}, came first."
latest:
  - "The most recent paper, {title}, is by {who}."
  - "The latest of the papers is {title}, by {who}."
credit:
  - "{who} take{s} up the subject in {title}."
  - "{title} is the work of {who}."
  - "From {who} comes {title}."
  - "{who} contribute{s} {title}."
credit under the title:
  - "This paper is by {who}."
  - "This is the work of {who}."

# How well a claim holds.
verdict on the subheading:
  - "{who} make{s} that case in {title}, with {rating} support in the audit's view."
  - "That claim comes from {title}, by {who}. The audit rates it {rating}."
  - "{who} come{s} to that conclusion in {title}, on evidence the audit calls {rating}."
  - "The audit finds {rating} support for that conclusion, reached by {who} in {title}."
  - "That is the main claim of {title}, by {who}, and its audit considers the evidence {rating}."
verdict on that:
  - "The audit finds {rating} support for that result."
  - "The audit sees {rating} evidence for this."
  - "In the audit's judgement, that result has {rating} support."
  - "That finding has {rating} backing, the audit says."
verdict:
  - "The audit finds {rating} evidence that {claim}."
  - "Support is {rating}, says the audit, for the claim that {claim}."
  - "The audit rates as {rating} the evidence that {claim}."
  - "The audit judges there to be {rating} evidence that {claim}."
  - "The audit sees {rating} support for concluding that {claim}."
  - "The audit reports {rating} grounds for saying that {claim}."
  - "The audit notes {rating} backing for the finding that {claim}."
  - "The audit gives a {rating} rating to the claim that {claim}."
  - "The audit considers the evidence {rating} that {claim}."
  - "According to its audit, the paper offers {rating} evidence that {claim}."
  - "The audit records {rating} support for the conclusion that {claim}."
also verdict:
  - "It also finds {rating} evidence that {claim}."
  - "It sees {rating} support for the claim that {claim}."
  - "It also rates as {rating} the case that {claim}."
  - "It adds a {rating} rating for the claim that {claim}."
  - "It also sees {rating} grounds for saying that {claim}."
verdict on a name:
  - "The audit rates the following claim {rating}: {claim}."
  - "The following claim is rated {rating} by the audit: {claim}."
shaky:
  - "The audit finds {rating} evidence that {claim}."
  - "There is {rating} support, the audit says, for the claim that {claim}."
  - "The audit sees {rating} grounds for saying that {claim}."
also shaky:
  - "It sees {rating} evidence that {claim}."
  - "But it finds {rating} backing for the idea that {claim}."
  - "It reports {rating} support for another claim, that {claim}."

# Reservations. "By it" follows a sentence about the audit, and "from the audit" stands under Key perspectives.
figures:
  - "The audit adds that {note}."
  - "In evidence, the audit records that {note}."
caution by the audit:
  - "The audit cautions that {note}."
  - "The audit notes that {note}."
  - "The audit warns that {note}."
  - "As a caveat, the audit says that {note}."
  - "The audit objects that {note}."
caution by it:
  - "It cautions that {note}."
  - "It also notes that {note}."
  - "It warns that {note}."
  - "It adds a caveat: {note}."
  - "It objects that {note}."
caution from the audit:
  - "On {paper}, it warns that {note}."
  - "Of {paper}, it says that {note}."
caution from the audit, by name:
  - "It objects that {paper} {note}."
labelled caution by the audit:
  - "Under the heading {label}, the audit notes that {note}."
  - "The audit raises a flag, {label}: {note}."
  - "In a warning headed {label}, the audit says that {note}."
  - "The audit lists a concern, {label}, and explains that {note}."
  - "One audit caveat, headed {label}, is that {note}."
  - "An audit note titled {label} points out that {note}."
  - "The audit attaches a warning, {label}: {note}."
labelled caution by it:
  - "Under the heading {label}, it says that {note}."
  - "It raises a flag, {label}: {note}."
  - "A warning headed {label} adds that {note}."
  - "It lists a concern, {label}, and explains that {note}."
  - "One caveat, headed {label}, is that {note}."
  - "It attaches a warning, {label}: {note}."
  - "A note titled {label} observes that {note}."
labelled caution from the audit:
  - "In a warning on {paper} headed {label}, it says that {note}."
  - "Its note on {paper}, titled {label}, says that {note}."
  - "Under the heading {label}, it says of {paper} that {note}."
red flag by the audit:
  - "The audit raises a red flag: {label}."
  - "The audit lists a concern: {label}."
  - "The audit gives a warning: {label}."
red flag by it:
  - "It raises a flag: {label}."
  - "It also lists a concern: {label}."
  - "One of its warnings is headed {label}."
red flag from the audit:
  - "One of its warnings on {paper} is headed {label}."
in its words:
  - "Its note reads: {note}."
  - "In its words: {note}."
unmet check:
  - "According to the audit, {paper} {does}."
  - "The audit says that {paper} {does}."
not audited:
  - "The methods of {paper} have not been audited, so this is only what it claims."
no summary:
  - "There is no summary of its findings."

# Why this matters.
firmest:
  - "The audits find strong support for the leading claim in {papers}."
  - "The leading claim is rated strong in {papers}."
firmest of several:
  - "The firmest results are the leading claims of {papers}, by the audits' ratings."
  - "Readers can put most weight on the leading claims of {papers}, which are rated strong."
firm claim:
  - "{whose} finding that {claim} is rated strong."
  - "The audit sees strong grounds for {whose} claim that {claim}."
  - "One well-supported result, from {paper}, is that {claim}."
figures behind:
  - "In support of {whose} main claim, the audit notes that {note}."
  - "The audit records, as evidence for {whose} main claim, that {note}."
  - "{whose} main claim has figures behind it: {note}."
  - "Weighing {whose} central finding, the audit observes that {note}."
gap in one paper:
  - "In {whose} case, the audit notes that {note}."
  - "Of {paper}, the audit says that {note}."
  - "The audit of {paper} observes that {note}."
  - "On {paper}, the audit explains that {note}."
gap in one paper, by name:
  - "The audit notes that {paper} {note}."
all link code:
  - "The audits found code linked in {all}, which helps anyone checking the work."
  - "Code is linked from {all}, the audits say."
none links code:
  - "Checking the work will be hard: the audits found no code link in {any}."
  - "The audits saw no link to code in {any}, which makes the work hard to rerun."
some link code:
  - "The audits found code linked in {linked}, but no link in {missing}."
  - "Anyone checking the work can start with {linked}, where the audits found code linked. They saw no code link in {missing}."
  - "The audits record released code for {linked}, but not for {missing}."
  - "Code is linked from {linked}, say the audits, and not from {missing}."
  - "For readers who want the code, the audits report that it is linked in {linked}. No link turned up in {missing}."

# Background.
shared reference:
  - "{citing} cite {work}."
  - "{citing} refer to {work}."
  - "{work_aside} is cited by {citing}."
  - "One reference common to {citing} is {work}."
  - "{work_aside} appears among the references of {citing}."
cites a neighbour:
  - "{paper} cites {cited}."
reference note:
  - "The audit of {paper} describes {work} this way: {note}."
  - "A note on {work} in the audit of {paper} reads: {note}."
  - "The audit of {paper} says of {work}: {note}."
  - "In the audit of {paper}, {work} gets this note: {note}."
  - "Of {work}, the audit of {paper} remarks: {note}."

# Key perspectives.
authors claim:
  - "{who} contend{s} that {claim}."
  - "{who} claim{s} that {claim}."
  - "{who} argue{s} that {claim}."
  - "{who} hold{s} that {claim}."
audit answers:
  - "It finds {rating} support for that."
  - "That claim has {rating} backing, it says."
  - "It sees {rating} evidence for this."
  - "In its view the claim has {rating} support."
  - "It reports {rating} grounds for this."
in fairness:
  - "The audit grants that {paper} {does}."
  - "{paper} {does}, the audit says."
  - "The audit also records that {paper} {does}."
  - "As the audit acknowledges, {paper} {does}."
  - "{paper} {does}, according to the same audit."
  - "The same audit finds that {paper} {does}."

# What to watch.
better evidence:
  - "Better evidence for {whose} claim that {claim}. The claim is rated {rating}."
  - "A firmer test of {whose} claim that {claim}. The audit rates it {rating}."
  - "Whether later work bears out {whose} claim that {claim}. The audit calls it {rating}."
so far:
  - "The audit says that {note}."
  - "The audit notes that {note}."
  - "The audit observes that {note}."
  - "According to the audit, {note}."
  - "As the audit explains, {note}."
