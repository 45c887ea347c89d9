# The words for each checklist question. A question that is not here gets a label made from its key.
#
# label   names the check in tables and lists.
# met     completes "The paper ...", and must also read well after "neither" and "none".
# unmet   completes "According to the audit, the paper ...".
# usual   the percentage of papers that meet it, which tells a telling gap from a routine one. Sixteen are the
#         ai-research-survey project's rates for 467 scans. The rest are rough: shares of 22 model-labelled
#         scans, kept between 5 and 95.
# weight  how much the answer bears on trust, from 0 (never mentioned in a story) to 3.
# means   what an unmet check means for a reader. Its {paper} can be several, so it is never the subject.
# watch   the test that would settle it. {whose} becomes "Li's", and {paper} "Li's paper".

groups:
  artifacts: Code and data
  statistical_methodology: Statistics
  evaluation_design: Evaluation design
  claims_and_evidence: Claims and evidence
  setup_transparency: Set-up
  limitations_and_scope: Limitations and scope
  data_integrity: Data integrity
  conflicts_of_interest: Conflicts of interest
  contamination: Contamination
  human_studies: Studies of people
  cost_and_practicality: Cost
  experimental_rigor: Experimental rigour
  data_leakage: Data leakage
  survey_methodology: Survey method

methods:
  rct: Randomised trial
  observational: Observational study
  benchmark-eval: Benchmark evaluation
  case-study: Case study
  meta-analysis: Survey or meta-analysis
  theoretical: Theory
  qualitative: Qualitative study

questions:
  artifacts:
    code_released:
      label: Code released
      met: links its code
      unmet: gives no link to its code
      usual: 59
      weight: 3
      means: Without the code, others cannot easily rerun the work in {paper}.
      watch: Whether code for {paper} becomes available.
    data_released:
      label: Data released
      met: makes its data available or uses public data
      unmet: does not make its data available
      usual: 76
      weight: 2
      means: Without the data, others cannot check the figures in {paper}.
      watch: Whether the data behind {paper} becomes available.
    environment_specified:
      label: Software and versions listed
      met: lists the software needed to run it
      unmet: does not list the software needed to run it
      usual: 5
      weight: 0
    reproduction_instructions:
      label: Instructions for repeating the work
      met: explains how to repeat the work
      unmet: does not explain how to repeat the work
      usual: 11
      weight: 1
  statistical_methodology:
    confidence_intervals_or_error_bars:
      label: Error bars
      met: reports error bars
      unmet: gives no error bars for its main results
      usual: 24
      weight: 2
      means: Without error bars, small differences in {paper} are hard to tell from noise.
      watch: Whether the differences in {paper} still stand out once error bars are added.
    significance_tests:
      label: Significance tests
      met: tests its main comparisons statistically
      unmet: does not test its main comparisons statistically
      usual: 31
      weight: 2
      means: Without statistical tests, some differences in {paper} could be chance.
      watch: Whether {whose} results survive a statistical test.
    effect_sizes_reported:
      label: Size of effects reported
      met: says how large its effects are
      unmet: does not say how large its effects are
      usual: 85
      weight: 2
      means: It is hard to tell whether the effects in {paper} are large enough to matter.
      watch: How large the effects in {paper} turn out to be.
    sample_size_justified:
      label: Sample size justified
      met: explains why its sample is large enough
      unmet: does not explain why its sample is large enough
      usual: 6
      weight: 1
      watch: Whether {whose} results hold in a larger sample.
    variance_reported:
      label: Variation between runs reported
      met: reports how much its results vary
      unmet: does not report how much its results vary
      usual: 29
      weight: 1
      means: A repeat of the work in {paper} might give different numbers.
      watch: Whether {whose} numbers stay the same when the work is repeated.
  evaluation_design:
    baselines_included:
      label: Compared with baselines
      met: compares its results with a baseline
      unmet: has no baseline to compare its results with
      usual: 85
      weight: 3
      means: With nothing to compare against, the results in {paper} are hard to judge.
      watch: How {whose} results compare with a baseline.
    baselines_contemporary:
      label: Baselines up to date
      met: compares its results with up-to-date alternatives
      unmet: does not compare its results with up-to-date alternatives
      usual: 90
      weight: 2
      means: Newer alternatives might do as well as the methods in {paper}.
      watch: How {whose} results compare with up-to-date alternatives.
    ablation_study:
      label: Parts tested separately
      met: tests which parts of its method matter
      unmet: does not test which parts of its method matter
      usual: 86
      weight: 2
      means: It is not clear which parts of the methods in {paper} do the work.
      watch: Which parts of {whose} method really matter.
    multiple_metrics:
      label: More than one measure
      met: uses more than one measure
      unmet: relies on a single measure
      usual: 88
      weight: 1
      watch: Whether {whose} results hold on a second measure.
    human_evaluation:
      label: Outputs judged by people
      met: has people judge the outputs
      unmet: does not have people judge the outputs
      usual: 53
      weight: 1
      watch: Whether human judges agree with the automatic scores in {paper}.
    held_out_test_set:
      label: Tested on separate data
      met: shows that its test data was kept apart from tuning
      unmet: does not show that its test data was kept apart from tuning
      usual: 46
      weight: 2
      means: If test data was also used for tuning, the results in {paper} may look better than they are.
      watch: Whether {whose} results hold on data that played no part in tuning.
    per_category_breakdown:
      label: Results broken down
      met: breaks its results down by category
      unmet: reports only overall results
      usual: 97
      weight: 1
      watch: Whether {whose} overall results hold in each category.
    failure_cases_discussed:
      label: Failures examined
      met: examines the cases where things went wrong
      unmet: does not examine the cases where things went wrong
      usual: 90
      weight: 2
      means: Readers of {paper} learn little about when things go wrong.
    negative_results_reported:
      label: Negative results reported
      met: says what did not work
      unmet: does not say what did not work
      usual: 95
      weight: 2
  claims_and_evidence:
    abstract_claims_supported:
      label: Abstract matches the results
      met: backs up the claims in its abstract
      unmet: claims more in its abstract than it shows
      usual: 86
      weight: 3
      means: The abstracts alone are not a safe guide to {paper}.
    causal_claims_justified:
      label: Claims of cause justified
      met: justifies its claims about cause and effect
      unmet: claims causes that it does not establish
      usual: 64
      weight: 3
      means: The causes proposed in {paper} may not be the real ones.
      watch: Whether experiments confirm {whose} account of the causes.
    generalization_bounded:
      label: Conclusions stay within the evidence
      met: keeps its conclusions within its evidence
      unmet: draws conclusions wider than its evidence
      usual: 59
      weight: 3
      means: The results of {paper} may not carry over to other settings.
      watch: Whether {whose} conclusions hold beyond the cases examined.
    alternative_explanations_discussed:
      label: Other explanations considered
      met: considers other explanations
      unmet: does not weigh other explanations
      usual: 86
      weight: 2
      means: Something else could account for the results of {paper}.
      watch: Whether another explanation fits {whose} results as well.
    proxy_outcome_distinction:
      label: Measure kept distinct from goal
      met: recognises that its measures are stand-ins for the real thing
      unmet: treats a stand-in measure as the real thing
      usual: 82
      weight: 2
      means: What was measured in {paper} may not be what matters.
      watch: Whether {whose} stand-in measure is a good guide to the real thing.
  setup_transparency:
    model_versions_specified:
      label: Model versions named
      met: names the exact model versions used
      unmet: does not name every model version exactly
      usual: 38
      weight: 1
      means: Models change between versions, so a repeat may differ.
    prompts_provided:
      label: Prompts given
      met: gives the prompts it used
      unmet: does not give its prompts in full
      usual: 78
      weight: 2
      means: Without the prompts, the experiments in {paper} are hard to repeat.
    hyperparameters_reported:
      label: Model settings reported
      met: reports its model settings
      unmet: leaves model settings unreported
      usual: 39
      weight: 1
    scaffolding_described:
      label: Agent set-up described
      met: describes the software around its models
      unmet: does not describe the software around its models
      usual: 95
      weight: 1
    data_preprocessing_documented:
      label: Data preparation described
      met: explains how its data was prepared
      unmet: does not explain how its data was prepared
      usual: 76
      weight: 1
  limitations_and_scope:
    limitations_section_present:
      label: Limitations section
      met: has a section on its limitations
      unmet: has no section on its limitations
      usual: 68
      weight: 2
      means: Readers must work out the limits of {paper} for themselves.
    threats_to_validity_specific:
      label: Specific weaknesses discussed
      met: names specific weaknesses in its own work
      unmet: does not examine specific weaknesses in its own work
      usual: 64
      weight: 1
    scope_boundaries_stated:
      label: Scope stated
      met: says where its findings stop applying
      unmet: does not say where its findings stop applying
      usual: 82
      weight: 2
      means: It is not clear how widely the findings of {paper} apply.
  data_integrity:
    raw_data_available:
      label: Raw data available
      met: makes its raw data available
      unmet: does not make its raw data available
      usual: 24
      weight: 1
    data_collection_described:
      label: Data collection described
      met: explains how its data was collected
      unmet: does not explain how its data was collected
      usual: 95
      weight: 2
      means: It is hard to judge what the data in {paper} represents.
    recruitment_methods_described:
      label: Recruitment described
      met: explains how participants were recruited
      unmet: does not explain how participants were recruited
      usual: 67
      weight: 1
    data_pipeline_documented:
      label: Steps from data to results described
      met: sets out the steps from raw data to results
      unmet: does not set out the steps from raw data to results
      usual: 67
      weight: 1
  conflicts_of_interest:
    funding_disclosed:
      label: Funding disclosed
      met: says who funded it
      unmet: does not say who funded it
      usual: 18
      weight: 0
    affiliations_disclosed:
      label: Affiliations disclosed
      met: says where its authors work
      unmet: does not say where its authors work
      usual: 98
      weight: 0
    funder_independent_of_outcome:
      label: Funder independent
      met: shows that its funder has no stake in the result
      unmet: does not show that its funder has no stake in the result
      usual: 5
      weight: 0
    financial_interests_declared:
      label: Financial interests declared
      met: includes a statement of financial interests
      unmet: includes no statement of financial interests
      usual: 2
      weight: 0
  contamination:
    training_cutoff_stated:
      label: Training cut-off stated
      met: says when its models' training data ends
      unmet: does not say when its models' training data ends
      usual: 8
      weight: 0
    train_test_overlap_discussed:
      label: Overlap with training data discussed
      met: considers overlap between training and test data
      unmet: does not consider overlap between training and test data
      usual: 36
      weight: 1
    benchmark_contamination_addressed:
      label: Contamination addressed
      met: addresses whether its models had already seen the tests
      unmet: does not address whether its models had already seen the tests
      usual: 31
      weight: 2
      means: Any model in {paper} that had seen its tests before may look better than it is.
      watch: Whether {whose} results hold on tests that the models cannot have seen.
  human_studies:
    pre_registered:
      label: Pre-registered
      met: reports a plan registered in advance
      unmet: reports no plan registered in advance
      usual: 5
      weight: 1
      watch: Whether a study with its plan registered in advance confirms {whose} results.
    irb_or_ethics_approval:
      label: Ethics approval reported
      met: reports an ethics review
      unmet: reports no ethics review
      usual: 5
      weight: 0
    demographics_reported:
      label: Participants described
      met: describes who took part
      unmet: says little about who took part
      usual: 33
      weight: 1
    inclusion_exclusion_criteria:
      label: Rules for taking part stated
      met: says who was eligible to take part
      unmet: does not say who was eligible to take part
      usual: 67
      weight: 1
    randomization_described:
      label: Randomisation described
      met: explains how it assigned its groups at random
      unmet: does not explain how it assigned its groups
      usual: 95
      weight: 2
      means: The groups in {paper} may have differed from the start.
    blinding_described:
      label: Blinding described
      met: says whether people knew which group they were in
      unmet: does not describe any blinding of participants or assessors
      usual: 33
      weight: 1
    attrition_reported:
      label: Drop-outs reported
      met: reports how many participants dropped out
      unmet: does not report how many participants dropped out
      usual: 67
      weight: 1
  cost_and_practicality:
    inference_cost_reported:
      label: Running cost reported
      met: reports what it costs to run
      unmet: does not report what it costs to run
      usual: 25
      weight: 1
    compute_budget_stated:
      label: Computing budget stated
      met: states how much computing it used
      unmet: does not state how much computing it used
      usual: 5
      weight: 0
  experimental_rigor:
    seed_sensitivity_reported:
      label: Effect of random seeds reported
      met: shows how its results vary with the random seed
      unmet: does not show how its results vary with the random seed
      usual: 13
      weight: 1
    number_of_runs_stated:
      label: Number of runs stated
      met: says how many times its experiments were run
      unmet: does not say how many times its experiments were run
      usual: 50
      weight: 1
    hyperparameter_search_budget:
      label: Tuning effort reported
      met: says how many settings were tried
      unmet: does not say how many settings were tried
      usual: 3
      weight: 0
    best_config_selection_justified:
      label: Choice of set-up justified
      met: explains how it chose the set-up it reports
      unmet: does not explain how it chose the set-up it reports
      usual: 88
      weight: 1
    multiple_comparison_correction:
      label: Corrected for many comparisons
      met: corrects for making many comparisons
      unmet: does not correct for making many comparisons
      usual: 25
      weight: 1
    self_comparison_bias_addressed:
      label: Bias towards own system addressed
      met: addresses the bias of judging its own system
      unmet: does not address the bias of judging its own system
      usual: 5
      weight: 1
      watch: Whether an independent team gets the same results as {paper}.
    compute_budget_vs_performance:
      label: Results weighed against computing cost
      met: weighs its results against their computing cost
      unmet: does not weigh its results against their computing cost
      usual: 36
      weight: 1
      watch: Whether the comparisons in {paper} hold when each side gets the same computing budget.
    benchmark_construct_validity:
      label: Benchmark's validity examined
      met: considers whether its tests measure what they are meant to
      unmet: does not consider whether its tests measure what they are meant to
      usual: 72
      weight: 2
      means: The scores in {paper} may not mean what they are taken to mean.
      watch: Whether the tests in {paper} measure what they are meant to.
    scaffold_confound_addressed:
      label: Model separated from its set-up
      met: separates each model from the software around it
      unmet: does not separate each model from the software around it
      usual: 78
      weight: 2
      means: Differences credited to a model in {paper} may come from its set-up.
      watch: Whether the differences in {paper} remain when everything compared gets the same set-up.
  data_leakage:
    temporal_leakage_addressed:
      label: Dates of test data considered
      met: considers whether its tests predate the models' training
      unmet: does not consider whether its tests predate the models' training
      usual: 33
      weight: 1
    feature_leakage_addressed:
      label: Hints in the inputs considered
      met: checks that its inputs do not give away the answers
      unmet: does not check whether its inputs give away the answers
      usual: 43
      weight: 1
    non_independence_addressed:
      label: Related examples considered
      met: considers whether its examples are independent
      unmet: does not consider whether its examples are independent
      usual: 11
      weight: 0
    leakage_detection_method:
      label: Leaks tested for
      met: takes steps to detect or prevent leaked test data
      unmet: reports no step to detect or prevent leaked test data
      usual: 33
      weight: 1
