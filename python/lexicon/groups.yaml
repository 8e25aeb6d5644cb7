# Model-labelled. Field, then group, then the glossary's areas: two courses in one group are more alike than two
# that only share a field.
mathematics:
  mathematics: [mathematics, calculus and higher mathematics, elementary mathematics, statistics]
science:
  science: [biology, anatomy and physiology, chemistry, physics, earth and space science, environmental science,
    general science]
  agriculture: [agriculture]
english:
  english: [literature, writing, reading support, english learners, speech and debate, journalism]
social studies:
  social studies: [american history, world history, geography, ethnic studies and current issues, government and law,
    economics, psychology and sociology, philosophy, religion]
languages:
  languages: [world languages, classical languages]
arts:
  visual arts: [visual arts, digital arts and photography, film and broadcasting]
  music: [instrumental music, vocal music, music theory and technology]
  stage: [theatre, dance]
physical education and health:
  physical education and health: [physical education, athletics, health, driver education]
career and technical:
  computing: [data science and artificial intelligence, computer science, web and game development, it and networking,
    office software and digital literacy]
  family and consumer sciences: [culinary arts, hospitality and tourism, fashion and interior design,
    child development and teaching, family and consumer sciences]
  trades: [engineering and robotics, architecture and drafting, construction and woodworking,
    manufacturing and metalwork, automotive and transport]
  business: [business and management, marketing, finance and accounting]
  services: [health careers, cosmetology and personal services, public safety, military science]
support:
  support: [study skills and test preparation, careers and work experience, leadership and service,
    research and gifted seminars, advisory and non-teaching periods, special education and life skills]
