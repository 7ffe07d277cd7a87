import { useState } from 'react';
import type { BuilderOffer } from '../../contract/builder';
import type { Language } from '../../domain/language';
import { Builder } from '../../features/builder/builder';
import { LanguageChoice } from '../frame/language-select';
import { OwnPage } from '../frame/own-page';

interface BuilderAppProps {
  readonly element: HTMLElement;
  readonly offer: BuilderOffer;
}

export function BuilderApp({ element, offer }: BuilderAppProps) {
  const [language, choose] = useState<Language>();
  const color = (offer.parent ?? offer.businesses[0])?.color;
  return (
    <OwnPage element={element} api={location.origin} code="" color={color} language={language}>
      <Builder offer={offer} languageChoice={<LanguageChoice onChoose={choose} />} />
    </OwnPage>
  );
}
