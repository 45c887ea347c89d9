# The label of each checklist question, group and method. One that is not here gets a label made from its key.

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
    code_released: Code released
    data_released: Data released
    environment_specified: Software and versions listed
    reproduction_instructions: Instructions for repeating the work
  statistical_methodology:
    confidence_intervals_or_error_bars: Error bars
    significance_tests: Significance tests
    effect_sizes_reported: Size of effects reported
    sample_size_justified: Sample size justified
    variance_reported: Variation between runs reported
  evaluation_design:
    baselines_included: Compared with baselines
    baselines_contemporary: Baselines up to date
    ablation_study: Parts tested separately
    multiple_metrics: More than one measure
    human_evaluation: Outputs judged by people
    held_out_test_set: Tested on separate data
    per_category_breakdown: Results broken down
    failure_cases_discussed: Failures examined
    negative_results_reported: Negative results reported
  claims_and_evidence:
    abstract_claims_supported: Abstract matches the results
    causal_claims_justified: Claims of cause justified
    generalization_bounded: Conclusions stay within the evidence
    alternative_explanations_discussed: Other explanations considered
    proxy_outcome_distinction: Measure kept distinct from goal
  setup_transparency:
    model_versions_specified: Model versions named
    prompts_provided: Prompts given
    hyperparameters_reported: Model settings reported
    scaffolding_described: Agent set-up described
    data_preprocessing_documented: Data preparation described
  limitations_and_scope:
    limitations_section_present: Limitations section
    threats_to_validity_specific: Specific weaknesses discussed
    scope_boundaries_stated: Scope stated
  data_integrity:
    raw_data_available: Raw data available
    data_collection_described: Data collection described
    recruitment_methods_described: Recruitment described
    data_pipeline_documented: Steps from data to results described
  conflicts_of_interest:
    funding_disclosed: Funding disclosed
    affiliations_disclosed: Affiliations disclosed
    funder_independent_of_outcome: Funder independent
    financial_interests_declared: Financial interests declared
  contamination:
    training_cutoff_stated: Training cut-off stated
    train_test_overlap_discussed: Overlap with training data discussed
    benchmark_contamination_addressed: Contamination addressed
  human_studies:
    pre_registered: Pre-registered
    irb_or_ethics_approval: Ethics approval reported
    demographics_reported: Participants described
    inclusion_exclusion_criteria: Rules for taking part stated
    randomization_described: Randomisation described
    blinding_described: Blinding described
    attrition_reported: Drop-outs reported
    control_group: Control group
    confounders_adjusted: Confounders allowed for
    harms_reported: Harms reported
  cost_and_practicality:
    inference_cost_reported: Running cost reported
    compute_budget_stated: Computing budget stated
  experimental_rigor:
    seed_sensitivity_reported: Effect of random seeds reported
    number_of_runs_stated: Number of runs stated
    hyperparameter_search_budget: Tuning effort reported
    best_config_selection_justified: Choice of set-up justified
    multiple_comparison_correction: Corrected for many comparisons
    self_comparison_bias_addressed: Bias towards own system addressed
    compute_budget_vs_performance: Results weighed against computing cost
    benchmark_construct_validity: Benchmark's validity examined
    scaffold_confound_addressed: Model separated from its set-up
  data_leakage:
    temporal_leakage_addressed: Dates of test data considered
    feature_leakage_addressed: Hints in the inputs considered
    non_independence_addressed: Related examples considered
    leakage_detection_method: Leaks tested for
  survey_methodology:
    prisma_or_structured_protocol: Systematic search
    quality_assessment_of_sources: Quality of the studies assessed
    publication_bias_discussed: Publication bias considered
